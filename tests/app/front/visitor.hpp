#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "app/client/client.hpp"
#include "tests/support/virtual_pad.hpp"
#include "ui/menu/menu.hpp"

namespace recess::app {

enum class Move : std::uint8_t { up, down, left, right, confirm, back, next_tab, start };

/// Someone at the menus with a keyboard or a pad, whose presses come through SDL as real ones do. They see
/// only what a menu shows, and find their way about it with the arrows. Nothing is drawn.
class Visitor {
public:
    explicit Visitor(Client& client, input::Device device) : client_(client), device_(device) {}

    void take_up(input::Device device) { device_ = device; }
    /// A press and a release, with a frame for each.
    void tap(Move move, float frame_s = Client::longest_frame_s);
    void type(std::string_view text);
    /// On the middle of a widget.
    void click(std::string_view label);
    /// In the canvas's units.
    void click_at(Vec2 point);
    void wait(float seconds);

    /// Moves the focus to every widget that it can reach, until `arrived` returns true for one. Returns
    /// whether it did. It changes no value on the way.
    bool explore(const std::function<bool(int widget)>& arrived);
    /// Throws if there is no way to it.
    void go_to(std::string_view label);
    /// Goes to a widget, presses it, and waits for any flight.
    void choose(std::string_view label);

    /// Throws if no menu has the player's hands.
    const ui::Menu& menu() const;
    std::vector<std::string> labels() const;
    template <class SomeScreen>
    SomeScreen* sees() const {
        return dynamic_cast<SomeScreen*>(client_.screens.top());
    }

private:
    /// For each widget that has had the focus, where the arrows that were tried there led.
    using Ways = std::map<int, std::map<Move, int>>;

    void frame(float delta_s);
    void hold(Move move, bool down);
    void step(Move move);
    std::vector<Move> way_to_untried_arrow(Ways& ways) const;

    Client& client_;
    input::Device device_;
    test::VirtualPad pad_;
};

}  // namespace recess::app
