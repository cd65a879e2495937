#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/panels/panel.hpp"
#include "core/looks.hpp"

namespace recess::app {

/// The player's name and look, which go straight into the settings and so into the profile.
class LockerPanel final : public Panel {
public:
    enum class Tab : std::uint8_t { you, body, gear };

    explicit LockerPanel(Client& client, Tab tab = Tab::you);

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void lay_out_you(ui::Form& form);
    void lay_out_body(ui::Form& form);
    void lay_out_gear(ui::Form& form);
    void gear_tile(const ui::Rect& rect, looks::Part part, int choice);
    void character_tile(const ui::Rect& rect, int look);
    void turn_model(float delta_s);

    int tab_;
    std::string name_;                   ///< As typed, which may be blank for a moment.
    std::optional<float> dragged_from_;  ///< The pointer's x in the last frame of a drag on the model.
    float untouched_s_ = 0;
};

}  // namespace recess::app
