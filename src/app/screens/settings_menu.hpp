#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/panels/panel.hpp"

namespace recess::app {

class SettingRows;

/// Every setting, on five tabs. Changes apply at once.
class SettingsMenu final : public Panel {
public:
    enum class Tab : std::uint8_t { controls, picture, sound, comfort, game };

    explicit SettingsMenu(Client& client, Tab tab = Tab::controls);

private:
    void lay_out(ui::Rect body, float delta_s) override;

    void controls_tab(SettingRows& rows);
    void picture_tab(SettingRows& rows);
    void sound_tab(SettingRows& rows);
    void microphone_row(SettingRows& rows);
    void comfort_tab(SettingRows& rows);
    void game_tab(SettingRows& rows);

    Settings& settings_;
    int tab_;
    std::optional<std::vector<std::string>> microphones_;  ///< Listed once, when voice is on.
};

}  // namespace recess::app
