#pragma once

#include <array>
#include <cstdint>

#include "app/client/client.hpp"
#include "ui/menu/menu.hpp"

namespace recess::app {

/// The main menu's own sheet: the logo and the choices.
class HomeMenu {
public:
    enum class Choice : std::uint8_t {
        none,
        tutorial,
        play,
        online,
        replays,
        locker,
        career,
        profiles,
        settings,
        quit
    };

    static constexpr float width = 510;

    explicit HomeMenu(Client& client) : client_(client) {}

    /// Draws it, `presence` of the way in, and returns what was chosen with `input`.
    Choice run(const input::MenuInput& input, float presence, float delta_s);
    /// Leaves room for the logo, which is the caller's to draw.
    Vec2 logo_centre() const;
    const ui::Menu& menu() const { return menu_; }

private:
    Choice lay_out(ui::Rect body, float delta_s);
    Choice tiles(const ui::Rect& row, float delta_s);
    /// Returns whether it was clicked.
    bool name_badge(const input::MenuInput& input);

    Client& client_;
    ui::Menu menu_;
    bool offers_tutorial_ = false;   ///< In the last frame.
    std::array<float, 3> lively_{};  ///< By tile.
};

}  // namespace recess::app
