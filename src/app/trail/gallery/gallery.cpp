#include "app/trail/gallery/gallery.hpp"

#include <fmt/core.h>

#include <memory>
#include <utility>
#include <vector>

#include "app/online/marks.hpp"
#include "app/panels/icon_tile.hpp"
#include "app/trail/editor/editor.hpp"
#include "app/trail/gallery/actions.hpp"
#include "app/trail/gallery/level_settings_panel.hpp"
#include "app/trail/gallery/share_panel.hpp"
#include "app/trail/map.hpp"
#include "app/trail/marks.hpp"
#include "core/error.hpp"
#include "games/trail/rules/state.hpp"
#include "ui/ease.hpp"

namespace recess::app {
namespace {

std::string_view origin_of(const ShelvedTrail& one) {
    if (one.shipped) return "";
    return one.walk->shared ? "Shared  ·  " : "Yours  ·  ";
}

}  // namespace

Gallery::Gallery(Client& client) : Panel(client, "TRAILS", Width::wide), trails_(client.kept<Trails>()) {}

Gallery::~Gallery() {
    trails_.save_settings();
}

void Gallery::run_behind(float delta_s) {
    show_level(delta_s);
}

void Gallery::keep_up(float /*delta_s*/) {
    if (client_.screens.top() == this) return;
    until_reload_s_ = 0;
    interrupted_ |= !client_.screens.top()->overlay();
}

bool Gallery::take_file(const std::filesystem::path& file) {
    bring_file(client_, file);
    return true;
}

void Gallery::run_under_sheet(float delta_s) {
    constexpr float reload_every_s = 2;
    until_reload_s_ -= delta_s;
    if (until_reload_s_ <= 0) {
        until_reload_s_ = reload_every_s;
        trails_.shelf.reload();
        trails_.save_settings();
    }
    show_level(delta_s);
    draw_caption();
}

void Gallery::show_level(float delta_s) {
    // Scrolling past a trail does not build its scene.
    constexpr float rest_s = 0.2F;
    const TrailLevel& level = trails_.level_of(trails_.chosen());
    wanted_s_ = std::exchange(wanted_key_, level.key) == level.key ? wanted_s_ + delta_s : 0;
    const bool outdated = backdrop_key_ != level.key && wanted_s_ >= rest_s;
    if (level.problem.empty() && (!backdrop_ || outdated || backdrop_->finished())) {
        const Value setup = Value::of(trail::setup_for(level.course, level.options));
        backdrop_.emplace(
            match::Match(trail_rules(), setup, match::bot_roster(trail_rules(), setup, {Skill::pro})));
        backdrop_->skip(setup.as<trail::Setup>().tuning.run.countdown_s);
        backdrop_key_ = level.key;
    }
    if (!backdrop_)
        return client_.canvas.box(client_.canvas.bounds().grown(2), 0,
                                  {ui::rgb(0x6CC4F5), ui::rgb(0xEAF7FF)});

    view::Frame frame = backdrop_->advance(client_.settings.reduced_motion() ? 0 : delta_s);
    frame.cut |= std::exchange(interrupted_, false);
    frame.camera = {.mode = view::CameraMode::free, .seat = 0, .free = follow_bot(frame, delta_s)};
    client_.show(trail_rules(), frame, WithHud::no);
}

/// From high enough to show the lie of the level, and a little to one side.
gfx::Camera Gallery::follow_bot(const view::Frame& frame, float delta_s) {
    constexpr int rows_ahead = 16;
    constexpr float aside = radians(22);
    const trail::Level& level = frame.setup.as<trail::Setup>().level;
    const trail::Racer& racer = frame.state.as<trail::State>().racers[0];
    const Vec3 onward =
        level.rows[std::min(racer.cell.row + rows_ahead, level.last_row())].centre - racer.position;
    const float turn = length(flat(onward)) > 4 ? wrap_angle(yaw_of(onward) + aside - boom_.yaw) : 0;
    const Vec3 target = racer.position + onward * 0.2F + up * 1.5F;
    boom_.yaw += frame.cut ? turn : ui::follow(0.0F, turn, 1.6F, delta_s);
    boom_.target = frame.cut ? target : ui::follow(boom_.target, target, 0.5F, delta_s);
    return boom_.camera(client_.window.pixels(), sheet_width() / client_.canvas.to_units({1, 1}).x);
}

void Gallery::draw_caption() {
    constexpr Vec2 size{360, 96};
    const ui::Rect room = beside().grown(-ui::theme::margin);
    if (room.width < size.x) return;
    ui::Canvas& canvas = client_.canvas;
    const TrailLevel& level = trails_.level_of(trails_.chosen());
    if (!level.problem.empty()) {
        const ui::TextStyle style{.size = 15, .colour = ui::theme::gold, .max_width = size.x - 32};
        const std::string words = as_sentence(level.problem);
        const float height = canvas.paragraph_height(words, style) + 32;
        const ui::Rect card{room.right() - size.x, room.bottom() - height, size.x, height};
        canvas.card(card);
        canvas.paragraph(words, card.grown(-16).at(0, 0), style);
        return;
    }
    const ui::Rect card{room.right() - size.x, room.bottom() - size.y, size.x, size.y};
    canvas.card(card);
    canvas.text(trails_.chosen().name, card.at(0.5F, 0.3F),
                {.font = ui::Font::heading,
                 .size = 28,
                 .align = ui::Align::centre,
                 .tracking = 0.5F,
                 .max_width = size.x - 32});
    draw_medal_times(canvas, {card.x + 20, card.bottom() - 44, card.width - 40, 32}, level.medals);
}

void Gallery::lay_out(ui::Rect body, float /*delta_s*/) {
    constexpr float row_height = 68;
    ui::Rect foot = ui::cut_bottom(body, 72);
    const ui::Rect column = ui::cut_right(body, 196);

    const std::span all = trails_.shelf.trails();
    int selected = static_cast<int>(trails_.chosen_place());
    const bool pressed = menu_.list(body, static_cast<int>(all.size()), row_height, selected,
                                    [&](int row, const ui::Rect& rect) { draw_row(all[row], rect); });
    trails_.choose(all[selected].file);
    if (pressed) play_chosen_trail(client_);
    actions(column);

    const ui::Rect settings = ui::cut_right(foot, column.width);
    making_tiles(client_, menu_, foot);
    if (icon_tile(menu_, client_.canvas, settings, {"Level settings", ui::Icon::sliders})) {
        client_.screens.push(std::make_unique<LevelSettingsPanel>(client_));
    }
}

void Gallery::draw_row(const ShelvedTrail& one, ui::Rect rect) {
    ui::Canvas& canvas = client_.canvas;
    const TrailLevel& level = trails_.level_of(one);
    rect = rect.grown(-7);
    draw_trail_map(canvas, ui::cut_left(rect, 76), level.course.path);
    const std::optional<BestRun> best =
        level.problem.empty() ? trails_.best_runs.best(level.key) : std::nullopt;
    draw_medal_slot(canvas, ui::cut_right(rect, 40).centre(), 16, best.value_or(BestRun{}).medal);

    ui::TextStyle name{.font = ui::Font::heading, .size = 23, .tracking = 0.3F, .max_width = rect.width};
    const Vec2 top_line{0, -10};
    if (best) {
        name.max_width -= ui::gap + canvas.text(trail::time_text(best->ticks), rect.from_right(0) + top_line,
                                                {.font = ui::Font::heading,
                                                 .size = 20,
                                                 .colour = ui::theme::gold,
                                                 .align = ui::Align::right});
    }
    canvas.text(one.name, rect.from_left(2) + top_line, name);
    const bool good = level.problem.empty();
    canvas.text(good ? fmt::format("{}Level {}  ·  {} platforms", origin_of(one), trails_.level_number(one),
                                   level.platforms)
                     : "Cannot be played",
                rect.from_left(2) + Vec2{0, 15},
                {.size = 14, .colour = good ? ui::theme::muted : ui::theme::gold, .max_width = rect.width});
}

void Gallery::actions(const ui::Rect& column) {
    constexpr float shares = 6.6F;  // Play has 1.6 of them.
    ui::Rect rest = column;
    const auto next = [&](float share = 1) {
        return ui::cut_top(rest, (column.height + ui::gap) * share / shares - ui::gap);
    };
    ui::Canvas& canvas = client_.canvas;
    const ShelvedTrail& one = trails_.chosen();
    const bool good = trails_.level_of(one).problem.empty();

    if (menu_.button(next(1.6F), {.label = "Play", .icon = ui::Icon::play, .primary = true}))
        play_chosen_trail(client_);
    level_row(next());
    if (icon_tile(menu_, canvas, next(), {.label = "Another level", .icon = ui::Icon::die, .usable = good})) {
        trails_.set_level_number(one, trails_.level_number(one) + 1);
        play_chosen_trail(client_);
    }
    if (icon_tile(menu_, canvas, next(), {.label = "Edit", .icon = ui::Icon::pencil, .usable = good})) {
        client_.screens.push(
            std::make_unique<Editor>(client_, manuscript_of(one, trails_.settings.levels.options())));
    }
    if (icon_tile(menu_, canvas, next(), {.label = "Share", .icon = ui::Icon::share, .usable = good})) {
        client_.screens.push(std::make_unique<SharePanel>(client_, trails_.level_of(one).course));
    }
    if (!one.shipped) {
        if (icon_tile(menu_, canvas, next(), {"Delete", ui::Icon::bin})) ask_to_delete();
    } else if (icon_tile(menu_, canvas, next(),
                         {.label = "Leaderboard", .icon = ui::Icon::crown, .usable = good})) {
        open_trail_board(client_, one.name);
    }
}

void Gallery::level_row(const ui::Rect& row) {
    const int number = trails_.level_number(trails_.chosen());
    const std::string before = fmt::format("Level {}", std::max(number - 1, 1));
    const std::string now = fmt::format("Level {}", number);
    const std::string after = fmt::format("Level {}", number + 1);
    int chosen = 1;
    if (menu_.chooser(row, "", std::vector<std::string_view>{before, now, after}, chosen)) {
        trails_.set_level_number(trails_.chosen(), number + chosen - 1);
    }
}

void Gallery::ask_to_delete() {
    ask({.title = "Delete this trail?",
         .detail = fmt::format("{} will be gone for good.", trails_.chosen().name),
         .yes = "Delete",
         .on_yes = [this, doomed = trails_.chosen(), place = trails_.chosen_place()] {
             try {
                 trails_.shelf.remove(doomed.file);
                 trails_.set_level_number(doomed, 1);
                 const std::span left = trails_.shelf.trails();
                 trails_.choose(left[std::min(place, left.size() - 1)].file);
                 menu_.focus(0);
             } catch (const Error& error) {
                 client_.notify(error.what());
             }
         }});
}

}  // namespace recess::app
