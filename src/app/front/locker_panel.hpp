#pragma once

#include <optional>
#include <string>

#include "app/panels/panel.hpp"

namespace recess::app {

/// The player's name and character, which go straight into the settings.
class LockerPanel final : public Panel {
public:
    explicit LockerPanel(Client& client);

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void character_tile(const ui::Rect& rect, int look);
    void turn_model(float delta_s);

    std::string name_;                   ///< As typed, which may be blank for a moment.
    std::optional<float> dragged_from_;  ///< The pointer's x in the last frame of a drag on the model.
    float untouched_s_ = 0;
};

}  // namespace recess::app
