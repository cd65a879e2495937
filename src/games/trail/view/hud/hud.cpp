#include "games/trail/view/hud/hud.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "ui/ease.hpp"
#include "ui/prompts.hpp"
#include "view/hud/badges.hpp"
#include "view/hud/control_lists.hpp"
#include "view/hud/lens.hpp"

namespace recess::trail {
namespace {

constexpr std::string_view hopping_advice = "Hop to the golden star. Keep off holes and red arrows.";

view::ControlLine move_line(const Prompts& prompts, Move move, std::string_view name, std::string_view how) {
    view::ControlLine line{name, how};
    for (const input::Control& control : prompts.keymap[binding_of(move)].controls) {
        const bool shown = control.kind != input::Control::Kind::none && control.device() == prompts.device;
        if (shown && line.keys.size() < 2) line.keys.push_back(input::prompt(control));
    }
    return line;
}

std::vector<view::ControlLine> hopping_lines(const Prompts& prompts) {
    return {move_line(prompts, Move::forward, "Forward", "hold to run"),
            move_line(prompts, Move::left, "Left", ""), move_line(prompts, Move::right, "Right", ""),
            move_line(prompts, Move::back, "Back", "")};
}

bool shaft_is_near(const Moment& moment) {
    const Level& level = moment.level();
    const int row = moment.racer().cell.row;
    return level.rows[row].ground == Ground::shaft ||
           level.rows[std::min(row + 4, level.last_row())].ground == Ground::shaft;
}

void draw_name_tags(ui::Canvas& canvas, const Moment& moment, const gfx::Camera& camera) {
    constexpr ui::TextStyle style{ui::Font::strong, 13, ui::theme::ink, ui::Align::centre, 0, 110};
    const view::Lens lens(canvas, camera);
    std::vector<ui::Rect> placed;
    for (int seat = 0; seat < std::ssize(moment.state.racers); ++seat) {
        const Racer& racer = moment.state.racers[seat];
        const std::optional<Vec2> point = lens.project(racer.position + up * 1.25F);
        // A tag goes before it can cover the cells that the subject is about to take.
        const float apart = length(racer.position - moment.racer().position);
        const float shown = ramp(30, 24, apart) * (moment.playing ? ramp(3, 5, apart) : 1);
        if (!point || shown == 0) continue;
        const std::string_view name = view::name_of(moment.roster, seat);
        const ui::Rect tag =
            ui::Rect::around(canvas.snap(*point - Vec2{0, 8}), {canvas.measure(name, style) + 18, 21});
        if (std::ranges::any_of(placed, [&](const ui::Rect& other) { return other.overlaps(tag); })) continue;
        placed.push_back(tag);
        const ui::Canvas::Layer fade(canvas, {shown});
        canvas.card(tag, 10, glm::mix(ui::rgb(racer_colors[seat]), ui::theme::paper, 0.35F));
        canvas.text(name, tag.centre(), style);
    }
}

void draw_advice(ui::Canvas& canvas) {
    constexpr ui::TextStyle style{ui::Font::strong, 14, ui::theme::ink, ui::Align::centre};
    const ui::Rect pill = ui::Rect::around(canvas.bounds().at(0.5F, 0) + Vec2{0, 94},
                                           {canvas.measure(hopping_advice, style) + 30, 28});
    canvas.card(pill, 14, ui::theme::paper);
    canvas.text(hopping_advice, pill.centre(), style);
}

/// The medal swings in on its ribbon, beside the time.
void draw_award(ui::Canvas& canvas, const Moment& moment, float age_s) {
    const int ticks = moment.racer().time_ticks;
    const Medal medal = medal_for(moment.setup.medals, ticks);
    const Vec2 centre = canvas.bounds().at(1, 0.56F) - Vec2{150, 0};
    const ui::Canvas::Layer pop(canvas, {.opacity = ramp(0, 0.1F, age_s),
                                         .scale = mix(0.3F, 1.0F, ui::ease_pop(age_s / 0.35F)),
                                         .pivot = centre});
    if (medal != Medal::none) {
        for (const float side : {-1.0F, 1.0F}) {
            canvas.polygon(std::array{centre + Vec2{14 * side, -118}, centre + Vec2{62 * side, -118},
                                      centre + Vec2{22 * side, -40}, centre + Vec2{-22 * side, -40}},
                           side < 0 ? ui::rgb(0x1F5FD0) : ui::theme::blue);
        }
        canvas.disc(centre, 67, ui::theme::ink);
        draw_medal(canvas, medal, centre, 62);
    }
    const ui::Rect card = ui::Rect::around(centre + Vec2{0, 122}, {216, 84});
    canvas.card(card);
    canvas.text(time_text(ticks), card.at(0.5F, 0.38F),
                {ui::Font::heading, 38, ui::theme::paper, ui::Align::centre});
    const std::string words = medal == Medal::none
                                  ? fmt::format("Bronze is {}", time_text(moment.setup.medals.bronze, false))
                                  : fmt::format("{} medal", medal_name(medal));
    canvas.text(words, card.at(0.5F, 0.77F),
                {ui::Font::strong, 16, medal == Medal::none ? ui::theme::muted : medal_colour(medal),
                 ui::Align::centre});
}

}  // namespace

void draw_controls_card(ui::Canvas& canvas, Vec2 centre, input::Device device, const input::Keymap& keymap) {
    const Prompts prompts{device, keymap};
    std::vector<view::ControlLine> lines = hopping_lines(prompts);
    lines.push_back(move_line(prompts, Move::forward, "Up", "in a shaft"));
    lines.push_back(move_line(prompts, Move::back, "Down", "in a shaft"));
    lines.push_back({"Camera", "near or high", {prompts[input::camera_binding]}});
    lines.push_back({"Replay", "the last 5 seconds", {prompts[input::instant_replay_binding]}});
    view::draw_controls_card(canvas, centre - view::controls_card_size * 0.5F, lines, hopping_advice);
}

void Hud::announce(const Moment& moment, const Event& event) {
    const auto own = [&](const auto* happening) {
        return happening != nullptr && happening->racer == moment.subject;
    };
    if (const auto* count = std::get_if<Count>(&event)) {
        const bool go = count->left == 0;
        banners_.show({.title = go ? "GO!" : std::to_string(count->left),
                       .colour = go ? ui::theme::good : ui::theme::orange,
                       .life_s = go ? 0.55F : 0.9F,
                       .size = 110});
    } else if (const auto* reached = std::get_if<Checkpoint>(&event); own(reached)) {
        banners_.show(
            {.title = fmt::format("{} of {}", reached->platform, moment.level().platforms.size() - 1),
             .colour = ui::theme::good,
             .life_s = 0.9F,
             .size = 36});
    } else if (own(std::get_if<Fall>(&event))) {
        banners_.show({.title = "WHOOPS!", .colour = ui::rgb(0x8F6CF5), .life_s = 0.7F, .size = 52});
    } else if (own(std::get_if<Caught>(&event))) {
        banners_.show({.title = "CAUGHT!", .colour = ui::theme::bad, .life_s = 0.7F, .size = 52});
    } else if (const auto* finish = std::get_if<Finish>(&event); own(finish)) {
        const bool alone = moment.state.racers.size() == 1;
        banners_.show(
            {.title = alone ? "FINISH!" : rank_text(finish->rank) + " place!", .life_s = 2.2F, .size = 76});
    } else if (finish != nullptr && finish->rank == 0 && moment.racer().act != Act::finished) {
        banners_.show({.title = fmt::format("{} is home", moment.roster.seats[finish->racer].name.view()),
                       .life_s = 1.4F,
                       .size = 36});
    } else if (std::holds_alternative<TimeUp>(event)) {
        banners_.show({.title = "TIME'S UP", .life_s = 2, .size = 76});
    }
}

void Hud::update(const Moment& moment) {
    const float delta_s = std::max(moment.delta_s, 0.0F);
    if (moment.cut || moment.delta_s < 0) banners_ = {};
    banners_.advance(delta_s);
    if (moment.delta_s >= 0) {
        for (const Event& event : moment.events) announce(moment, event);
    }
    const Racer& racer = moment.racer();
    teaching_left_s_ = moment.cut ? 0 : approach(teaching_left_s_, 0, delta_s);
    if (racer.statistics.hops == 0 && racer.act == Act::running)
        teaching_left_s_ = std::max(teaching_left_s_, 1.0F);
    if (moment.playing && is_floating(moment.level(), racer)) floated_s_ += delta_s;
    constexpr float used_to_shafts_s = 12;
    shaft_hint_ = approach(shaft_hint_, shaft_is_near(moment) && floated_s_ < used_to_shafts_s ? 1 : 0,
                           5 * moment.real_delta_s);
    finished_s_ = racer.act == Act::finished ? finished_s_ + moment.real_delta_s : 0;
    over_s_ = moment.state.phase == Phase::over ? over_s_ + moment.real_delta_s : 0;
}

void Hud::draw_hints(ui::Canvas& canvas, const Moment& moment, const Prompts& prompts) const {
    if (shaft_hint_ > 0 && moment.racer().statistics.hops > 0) {
        const std::array<ui::Hint, 4> hints{{{prompts[binding_of(Move::forward)], "Up"},
                                             {prompts[binding_of(Move::back)], "Down"},
                                             {prompts[binding_of(Move::left)], "Left"},
                                             {prompts[binding_of(Move::right)], "Right"}}};
        const std::string_view words =
            is_floating(moment.level(), moment.racer()) ? "You float here. Dodge!" : "In the shaft ahead:";
        constexpr ui::TextStyle style{ui::Font::heading, 20, ui::theme::gold};
        const ui::Canvas::Layer slide(canvas, {shaft_hint_, {0, 30 * (1 - shaft_hint_)}});
        const ui::Rect card =
            ui::Rect::around(canvas.bounds().at(0.5F, 1) - Vec2{0, 44},
                             {canvas.measure(words, style) + ui::hints_width(canvas, hints) + 62, 48});
        canvas.card(card);
        canvas.text(words, card.from_left(20), style);
        ui::draw_hints(canvas, hints, card.from_right(20), ui::Align::right);
    } else if (const float teaching = smooth_ramp(0, 0.2F, teaching_left_s_); teaching > 0) {
        const ui::Canvas::Layer slide(canvas, {teaching, {0, 8 + 40 * (1 - teaching)}});
        view::draw_controls_strip(canvas, hopping_lines(prompts), {});  // Advice would hide the cube.
    }
}

void Hud::draw(ui::Canvas& canvas, const Moment& moment, const gfx::Camera& camera,
               const Prompts& prompts) const {
    const float results = ui::ease_out(over_s_ / 0.4F);
    if (results < 1) {
        const ui::Canvas::Layer fade(canvas, {1 - results});
        const bool race = moment.state.racers.size() > 1;
        if (race) draw_name_tags(canvas, moment, camera);
        race ? draw_standings(canvas, moment) : draw_medal_times(canvas, moment);
        draw_timer(canvas, moment);
        constexpr float map_side = 150;
        draw_minimap(
            canvas, moment,
            {canvas.bounds().width - ui::theme::margin - map_side, ui::theme::margin, map_side, map_side});
        if (moment.playing && moment.racer().act != Act::finished) draw_hints(canvas, moment, prompts);
        // Clear of the next cells, or else of the arch.
        const bool starting = moment.state.clock_ticks < tick_rate;
        banners_.draw(canvas, {canvas.bounds().width / 2, finished_s_ > 0 ? canvas.bounds().height - 72
                                                          : starting      ? 180
                                                                          : 112});
        if (moment.playing && moment.state.phase == Phase::countdown) draw_advice(canvas);
        if (finished_s_ > 0.3F) draw_award(canvas, moment, finished_s_ - 0.3F);
    }
    if (results > 0) {
        const ui::Canvas::Layer rise(canvas, {results, {0, 40 * (1 - results)}});
        draw_results(canvas, moment, prompts);
    }
}

}  // namespace recess::trail
