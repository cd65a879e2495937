#include "view/presentation.hpp"

#include "audio/stock.hpp"
#include "games/floe/rules/game.hpp"
#include "view/seat_colors.hpp"
#include "view/simple/direct_controls.hpp"
#include "view/simple/flat_view.hpp"

namespace recess::floe {
namespace {

using input::Key, input::Pad, ui::faded, ui::rgb, ui::theme::ink, ui::theme::paper;

constexpr std::array bindings{input::Binding{"floe.left", {Key::a, Key::left, Pad::move_left}, "Left"},
                              input::Binding{"floe.right", {Key::d, Key::right, Pad::move_right}, "Right"},
                              input::Binding{"floe.up", {Key::w, Key::up, Pad::move_up}, "Up"},
                              input::Binding{"floe.down", {Key::s, Key::down, Pad::move_down}, "Down"},
                              input::Binding{"floe.dash", {Key::space, Pad::south}, "Dash"}};

Input to_input(const std::array<float, bindings.size()>& pressed) {
    const auto [left, right, upward, downward, dash] = pressed;
    return {.push = {right - left, downward - upward}, .dash = dash > 0};
}

constexpr float metre = 50;  // In the canvas's units.

void paint_penguin(ui::Canvas& canvas, const State& state, int seat, bool own) {
    const Penguin& penguin = state.penguins[seat];
    const ui::Colour colour = rgb(view::seat_colors[seat]);
    const Vec2 at = canvas.bounds().centre() + penguin.position * metre;
    const float sunk = ramp(0, 1, to_seconds(penguin.swim_ticks));
    if (sunk > 0) canvas.arc(at, 30 + 50 * sunk, 0, 2 * pi, 8, faded(paper, 1 - sunk));
    const ui::Canvas::Layer sink(canvas, {.opacity = ramp(1, 0.8F, sunk), .scale = 1 - sunk, .pivot = at});
    canvas.line(at, at - penguin.velocity * 7.0F, 44, faded(colour, 0.25F));
    canvas.disc(at, 34, penguin.rest_ticks == 0 ? ink : faded(ink, 0.15F));
    canvas.disc(at, girth_m / 2 * metre, colour);
    const Vec2 face = at + state.inputs[seat].push * 7.0F;
    canvas.disc(face + Vec2{0, 7}, 17, paper);
    for (const float side : {-8.0F, 8.0F}) canvas.disc(face + Vec2{side, -6}, 11, paper);
    for (const float side : {-8.0F, 8.0F}) canvas.disc(face + (face - at) * 0.4F + Vec2{side, -6}, 4, ink);
    canvas.polygon(std::array{face + Vec2{-7, 1}, face + Vec2{7, 1}, face + Vec2{0, 11}}, ui::theme::orange);
    if (own) canvas.polygon(std::array{at + Vec2{-11, -56}, at + Vec2{11, -56}, at + Vec2{0, -40}}, ink);
}

void paint(const view::Frame& frame, view::Board& board) {
    const auto& state = frame.state.as<State>();
    ui::Canvas& canvas = board.canvas;
    const Vec2 middle = canvas.bounds().centre();
    const float radius = state.radius_m() * metre;
    canvas.box(canvas.bounds().grown(2), 0, {rgb(0x1E8FC8), rgb(0x123A80)});
    for (const float lag : {0.0F, 1.0F, 2.0F, 3.0F}) {
        const float age = glm::fract((frame.time_s * 0.4F + lag) / 4);
        canvas.disc(middle, radius + 380 * age, faded(paper, 0.12F * (1 - age)));
    }
    canvas.disc(middle + Vec2{0, 16}, radius, rgb(0x8CCBEA));
    canvas.box(ui::Rect::around(middle, Vec2(2 * radius)), radius, {rgb(0xFFFFFF), rgb(0xD2EEFA)});
    for (int seat = 0; seat < seats; ++seat) paint_penguin(canvas, state, seat, seat == frame.camera.seat);
    constexpr std::array<view::Board::Sound, 3> sounds{
        {{"Bump", audio::stock::collision}, {"Whoa!", audio::stock::whoa}, {"Point", audio::stock::fanfare}}};
    for (const Event& event : frame.events.as<Event>()) board.play(sounds[static_cast<int>(event.type)]);
    board.notice = state.round_ticks < 0 ? "Ready…" : "";
    board.outcome = Game::outcome(state);
}

}  // namespace

const view::Presentation& presentation() {
    static const view::Presentation floe{.game = "floe",
                                         .blurb = "Be the last penguin on the ice",
                                         .bindings = bindings,
                                         .make_view = view::flat_view<paint, bindings>,
                                         .make_controls = view::direct_controls<to_input, bindings>,
                                         .two_players = true};
    return floe;
}

}  // namespace recess::floe
