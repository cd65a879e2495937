#include "tests/app/front/visitor.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <set>
#include <span>
#include <utility>

#include "core/error.hpp"

namespace recess::app {
namespace {

using Kind = ui::Menu::Entry::Kind;

/// By Move.
constexpr std::array<std::pair<SDL_Scancode, SDL_GameControllerButton>, 8> move_controls{
    {{SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
     {SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
     {SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
     {SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
     {SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A},
     {SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B},
     {SDL_SCANCODE_PAGEDOWN, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
     {SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_START}}};

/// Those that move the focus from a widget, and do not change its value.
std::span<const Move> harmless_arrows(Kind kind) {
    static constexpr std::array arrows{Move::down, Move::up, Move::right, Move::left};
    // Moving along a list can change what is beside it.
    static constexpr std::array sideways_first{Move::right, Move::left, Move::down, Move::up};
    if (kind == Kind::list) return sideways_first;
    const bool has_value =
        kind == Kind::chooser || kind == Kind::tabs || kind == Kind::toggle || kind == Kind::slider;
    return std::span(arrows).first(has_value ? 2 : 4);
}

}  // namespace

void Visitor::frame(float delta_s) {
    client_.news = client_.window.poll(client_.devices);
    client_.compose_frame(delta_s, Drawn::no);
}

void Visitor::hold(Move move, bool down) {
    const auto [key, button] = move_controls.at(static_cast<std::size_t>(move));
    if (device_ == input::Device::pad) return down ? pad_.press(button) : pad_.release(button);
    SDL_Event event{.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = key}}};
    SDL_PushEvent(&event);
}

void Visitor::tap(Move move, float frame_s) {
    for (const bool down : {true, false}) {
        hold(move, down);
        frame(frame_s);
    }
}

void Visitor::type(std::string_view text) {
    SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
    text.copy(event.text.text, sizeof event.text.text - 1);
    SDL_PushEvent(&event);
    wait(Client::longest_frame_s);
}

void Visitor::click(std::string_view label) {
    const std::vector<ui::Menu::Entry> entries = menu().entries();
    const auto entry = std::ranges::find(entries, label, &ui::Menu::Entry::label);
    if (entry == entries.end()) throw Error("the menu has no '{}'", label);
    click_at(entry->rect.centre());
}

void Visitor::click_at(Vec2 point) {
    const glm::ivec2 pixel = point / client_.canvas.to_units({1, 1});
    for (SDL_Event event : {SDL_Event{.motion = {.type = SDL_MOUSEMOTION, .x = pixel.x, .y = pixel.y}},
                            SDL_Event{.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}},
                            SDL_Event{.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}}}) {
        SDL_PushEvent(&event);
        frame(Client::longest_frame_s);
    }
}

void Visitor::wait(float seconds) {
    for (int left = static_cast<int>(std::lround(seconds / Client::longest_frame_s)); left > 0; --left) {
        frame(Client::longest_frame_s);
    }
}

/// A list and a text field keep an arrow until they are at their end.
void Visitor::step(Move move) {
    constexpr int longest_run = 40;
    const int from = menu().focused();
    const Kind kind = menu().entries().at(from).kind;
    const bool sideways = move == Move::left || move == Move::right;
    int taps = kind == (sideways ? Kind::text_field : Kind::list) ? longest_run : 1;
    while (taps-- > 0 && menu().focused() == from) tap(move);
}

/// Breadth first, over the ways that are known. The last move is the untried one.
std::vector<Move> Visitor::way_to_untried_arrow(Ways& ways) const {
    const std::vector<ui::Menu::Entry> entries = menu().entries();
    std::deque<std::pair<int, std::vector<Move>>> queue{{menu().focused(), {}}};
    std::set<int> queued{menu().focused()};
    for (; !queue.empty(); queue.pop_front()) {
        const auto& [widget, way] = queue.front();
        for (const Move move : harmless_arrows(entries.at(widget).kind)) {
            std::vector<Move> longer = way;
            longer.push_back(move);
            const auto known = ways[widget].find(move);
            if (known == ways[widget].end()) return longer;
            if (queued.insert(known->second).second) queue.emplace_back(known->second, std::move(longer));
        }
    }
    return {};
}

bool Visitor::explore(const std::function<bool(int widget)>& arrived) {
    Ways ways;
    while (!arrived(menu().focused())) {
        const std::vector<Move> way = way_to_untried_arrow(ways);
        if (way.empty()) return false;
        for (const Move move : way) {
            int& led_to = ways[menu().focused()][move];
            step(move);
            led_to = menu().focused();
        }
    }
    return true;
}

void Visitor::go_to(std::string_view label) {
    if (!explore([&](int widget) { return labels().at(widget) == label; })) {
        throw Error("the arrows do not lead to '{}'", label);
    }
}

void Visitor::choose(std::string_view label) {
    constexpr float longest_flight_s = 1.5F;
    go_to(label);
    tap(Move::confirm);
    if (client_.screens.top()->active_menu() == nullptr && !client_.screens.captures_mouse())
        wait(longest_flight_s);
}

const ui::Menu& Visitor::menu() const {
    const ui::Menu* active = client_.screens.top()->active_menu();
    if (active == nullptr) throw Error("no menu is open");
    return *active;
}

std::vector<std::string> Visitor::labels() const {
    std::vector<std::string> all;
    for (const ui::Menu::Entry& entry : menu().entries()) all.push_back(entry.label);
    return all;
}

}  // namespace recess::app
