#pragma once

#include <array>

#include "app/panels/panel.hpp"
#include "app/trail/store/trails.hpp"

namespace recess::app {

/// How walks become levels.
class LevelSettingsPanel final : public Panel {
public:
    explicit LevelSettingsPanel(Client& client);
    ~LevelSettingsPanel() override { trails_.save_settings(); }

private:
    void lay_out(ui::Rect body, float delta_s) override;

    Trails& trails_;
};

/// The lengths that menus offer, in metres.
inline constexpr std::array walk_lengths_m{50, 100, 150, 250, 350, 500};

}  // namespace recess::app
