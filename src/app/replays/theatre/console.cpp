#include "app/replays/theatre/console.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "app/replays/free_flight.hpp"
#include "app/replays/graphics.hpp"
#include "core/text.hpp"
#include "ui/layout.hpp"
#include "ui/panel.hpp"
#include "ui/prompts.hpp"

namespace recess::app {
namespace {

/// One frame of the console.
class ConsoleFrame {
public:
    ConsoleFrame(ui::Canvas& canvas, const input::MenuInput& input, const ConsoleState& state)
        : canvas_(canvas), input_(input), state_(state), pointer_(canvas.to_units(input.pointer)) {}

    ConsoleUse run(bool& scrubbing) {
        const ui::Rect window = canvas_.bounds();
        const float width = std::min(window.width - 24, 1120.0F);
        const ui::Rect panel{(window.width - width) / 2, window.height - Console::height - 12, width,
                             Console::height};
        ui::draw_panel(canvas_, panel);
        use_.pointed_at = panel.contains(pointer_);
        heading(panel);
        timeline({panel.x + 78, panel.y + 27, panel.width - 156, 8}, scrubbing);
        buttons({panel.x + 20, panel.y + 50, panel.width - 40, 42});
        tooltip();
        return use_;
    }

private:
    static constexpr float key_width = 44;
    static constexpr ui::TextStyle chip_style{
        .font = ui::Font::heading, .size = 20, .align = ui::Align::centre};

    /// The way out and the replay's name. The top of the picture is the game's HUD's.
    void heading(const ui::Rect& panel) {
        constexpr ui::TextStyle style{.font = ui::Font::heading, .size = 22, .max_width = 190};
        const input::Prompt leave = input::prompt(binding_of(Order::leave), input_.device);
        const float lead = 58 + ui::prompt_width(canvas_, leave);
        const ui::Rect pill{panel.x, panel.y - 52,
                            lead + canvas_.measure(canvas_.fit(state_.title, style), style) + 20, 44};
        const bool pointed = pill.contains(pointer_);
        canvas_.card(pill, 22);
        canvas_.disc(pill.from_left(22), 16, pointed ? ui::theme::gold : ui::theme::slate);
        canvas_.icon(ui::Icon::left, pill.from_left(21), 15, pointed ? ui::theme::ink : ui::theme::paper);
        ui::draw_prompt(canvas_, leave, pill.from_left(46));
        canvas_.text(state_.title, pill.from_left(lead), style);
        use_.pointed_at |= pointed;
        if (pointed && input_.click) use_.order = Order::leave;
        if (state_.camera.mode == view::CameraMode::free) flying_card({pill.x, pill.y - 110, 172, 102});
    }

    void flying_card(const ui::Rect& card) {
        const bool pad = input_.device == input::Device::pad;
        const std::array<ui::Hint, 3> hints{
            {{FreeFlight::move_prompt(input_.device), "Fly"},
             {FreeFlight::climb_prompt(input_.device), "Down, up"},
             {pad ? input::look_prompt(input_.device) : input::prompt(input::Mouse::right), "Look"}}};
        canvas_.card(card);
        for (std::size_t i = 0; i < hints.size(); ++i) {
            ui::draw_hints(canvas_, {&hints[i], 1},
                           card.at(0, 0) + Vec2{12, 22 + 29 * static_cast<float>(i)});
        }
    }

    float x_of(const ui::Rect& track, double time_s) const {
        const match::Playback& playback = state_.playback;
        const double share = (time_s - playback.start()) / std::max(playback.end() - playback.start(), 1e-6);
        return track.x + track.width * static_cast<float>(std::clamp(share, 0.0, 1.0));
    }

    void span(const ui::Rect& track, double from_s, double to_s, float swell, const ui::Paint& paint) {
        const float left = x_of(track, std::min(from_s, to_s));
        const float width = std::max(x_of(track, std::max(from_s, to_s)) - left, 2.0F);
        canvas_.box({left, track.y - swell, width, track.height + 2 * swell}, 4, paint);
    }

    void timeline(const ui::Rect& track, bool& scrubbing) {
        const match::Playback& playback = state_.playback;
        ui::TextStyle clock{
            .font = ui::Font::heading, .size = 21, .align = ui::Align::right, .tabular = true};
        canvas_.text(clock_text(playback.time() - playback.start()), track.from_left(-16), clock);
        clock.align = ui::Align::left;
        clock.colour = ui::theme::muted;
        canvas_.text(clock_text(playback.end() - playback.start()), track.from_right(-16), clock);

        canvas_.box(track, 4, ui::theme::ink);
        span(track, playback.start(), playback.time(), 0, {ui::theme::orange, ui::theme::gold, true});
        if (state_.clip_from_s) span(track, *state_.clip_from_s, playback.time(), 3, ui::theme::cyan);
        for (const replay::Damage& damage : playback.damage())
            span(track, damage.from, damage.to, 1, ui::theme::bad);
        const replay::Marker* marker = markers(track);

        const bool pointed = track.grown(11).contains(pointer_) && marker == nullptr;
        const bool held = scrubbing || (pointed && input_.click);
        scrubbing = held && input_.pointer_held;
        const float share = ramp(track.x, track.right(), pointer_.x);
        const double pointed_s = share * (playback.end() - playback.start());
        if (held && (input_.pointer_moved || input_.click)) use_.scrub_to_s = playback.start() + pointed_s;
        if (pointed || scrubbing) tip(clock_text(pointed_s), {track.at(share, 0).x, track.y - 20});
        if (marker != nullptr && !scrubbing) {
            tip(moment_text(*marker, playback.roster()), {x_of(track, marker->time), track.y - 20});
            if (input_.click) use_.marker = marker;
        }

        const Vec2 knob{x_of(track, playback.time()), track.centre().y};
        const float radius = pointed || scrubbing ? 10 : 8;
        canvas_.disc(knob, radius + 2, ui::theme::ink);
        canvas_.disc(knob, radius, ui::theme::paper);
    }

    /// Pins above the track, as large as they are weighty. Returns the one under the pointer.
    const replay::Marker* markers(const ui::Rect& track) {
        constexpr float starred_weight = 0.75F;
        const replay::Marker* pointed = nullptr;
        float last_x = -1;
        for (const replay::Marker& marker : state_.playback.info().markers) {
            const Vec2 head{x_of(track, marker.time), track.y - 11};
            if (std::exchange(last_x, std::round(head.x)) == std::round(head.x)) continue;
            const bool under_pointer = glm::distance(pointer_, head) < 8;
            if (under_pointer) pointed = &marker;
            const ui::Colour colour = moment_colour(marker, state_.playback.roster());
            const float radius = mix(2.0F, 7.5F, ramp(0, 1, marker.weight)) + (under_pointer ? 2.0F : 0.0F);
            canvas_.line(head, {head.x, track.y - 1}, 1.5F, colour);
            canvas_.disc(head, radius, colour);
            if (marker.weight >= starred_weight)
                canvas_.icon(ui::Icon::star, head, 1.5F * radius, ui::theme::paper);
        }
        return pointed;
    }

    void buttons(ui::Rect row) {
        const Transport& transport = state_.transport;
        const float room = ramp(896, 1080, row.width);
        const auto take = [&](float width) {
            const ui::Rect piece = ui::cut_left(row, width);
            row = {row.x - 6 * (1 - room), row.y, row.width + 6 * (1 - room), row.height};
            return piece;
        };
        key(take(key_width), Order::previous_marker, ui::Icon::skip_back);
        key(take(key_width), Order::back, ui::Icon::left);
        key(take(66), Order::play, transport.playing() ? ui::Icon::pause : ui::Icon::play, true);
        key(take(key_width), Order::forward, ui::Icon::right);
        key(take(key_width), Order::next_marker, ui::Icon::skip_forward);

        take(14 * room);
        key(take(key_width), Order::slower, ui::Icon::down);
        canvas_.text(
            fmt::format("{}{}×", transport.reversed() ? "-" : "", transport.speed()), take(54).centre(),
            {.font = ui::Font::heading, .size = 23, .colour = ui::theme::gold, .align = ui::Align::centre});
        key(take(key_width), Order::faster, ui::Icon::up);
        key(take(key_width), Order::reverse, ui::Icon::replay, transport.reversed());

        take(14 * room);
        camera_chip(take(mix(150.0F, 166.0F, room)));
        player_chip(take(row.width - 3 * (key_width + 4 + 6 * room)));
        key(take(key_width), Order::highlights, ui::Icon::crown);
        key(take(key_width), Order::clip, ui::Icon::scissors, state_.clip_from_s.has_value());
        key(take(key_width), Order::hide, ui::Icon::eye);
    }

    /// A button's face, with its key or pad button under it.
    void face(const ui::Rect& rect, Order order, bool lit) {
        const bool pointed = rect.contains(pointer_);
        canvas_.box(rect, 13, lit ? ui::theme::orange : ui::theme::slate);
        if (pointed) {
            canvas_.frame(rect.grown(2), 15, 3, ui::theme::paper);
            tip(std::string(binding_of(order).label), rect.at(0.5F, 0) - Vec2{0, 44});
            if (input_.click) use_.order = order;
        }
        const input::Prompt prompt = input::prompt(binding_of(order), input_.device);
        const Vec2 below = rect.at(0.5F, 1) + Vec2{0, 18};
        const ui::Canvas::Layer quiet(canvas_, {.opacity = pointed ? 1 : 0.8F});
        ui::draw_prompt(canvas_, prompt, below - Vec2{ui::prompt_width(canvas_, prompt) / 2, 0});
    }

    void key(const ui::Rect& rect, Order order, ui::Icon icon, bool lit = false) {
        face(rect, order, lit);
        canvas_.icon(icon, canvas_.snap(rect.centre()), 21, lit ? ui::theme::ink : ui::theme::paper);
    }

    void camera_chip(const ui::Rect& rect) {
        face(rect, Order::camera, false);
        canvas_.icon(ui::Icon::camera, canvas_.snap(rect.from_left(22)), 21, ui::theme::paper);
        canvas_.text(state_.camera.caption, rect.centre() + Vec2{15, 0}, chip_style);
    }

    void player_chip(const ui::Rect& rect) {
        const Seat& seat = state_.playback.roster().seats[state_.seat];
        face(rect, Order::player, false);
        const ui::Canvas::Layer dim(canvas_, {.opacity = state_.camera.needs_seat() ? 1 : 0.55F});
        ui::TextStyle style = chip_style;
        style.max_width = rect.width - 40;
        canvas_.disc(rect.from_left(18), 7, team_colour(seat.team));
        canvas_.text(printable(seat.name.view()), rect.centre() + Vec2{10, 0}, style);
    }

    void tip(std::string text, Vec2 above) {
        tip_ = std::move(text);
        tip_foot_ = above;
    }

    void tooltip() {
        constexpr ui::TextStyle style{
            .font = ui::Font::strong, .colour = ui::theme::ink, .align = ui::Align::centre};
        if (tip_.empty()) return;
        ui::Rect card = ui::Rect::around(tip_foot_ - Vec2{0, 24}, {canvas_.measure(tip_, style) + 26, 30});
        card.x = std::max(std::min(card.x, canvas_.bounds().width - card.width - 8), 8.0F);
        canvas_.card(card, 10, ui::theme::paper);
        canvas_.text(tip_, card.centre(), style);
    }

    ui::Canvas& canvas_;
    const input::MenuInput& input_;
    const ConsoleState& state_;
    Vec2 pointer_;
    ConsoleUse use_;
    std::string tip_;
    Vec2 tip_foot_{};
};

}  // namespace

ConsoleUse Console::run(ui::Canvas& canvas, const input::MenuInput& input, const ConsoleState& state) {
    return ConsoleFrame(canvas, input, state).run(scrubbing_);
}

}  // namespace recess::app
