#include "app/trail/run/run_screen.hpp"

#include <memory>

#include "app/front/game_front.hpp"
#include "app/hub/boards/entries.hpp"
#include "app/profile/careers.hpp"
#include "app/trail/marks.hpp"
#include "app/trail/run/results_panel.hpp"
#include "app/trail/store/trails.hpp"
#include "core/error.hpp"
#include "games/trail/rules/state.hpp"
#include "games/trail/view/restart.hpp"

namespace recess::app {
namespace {

Value setup_for_run(const Run& run, Client& client) {
    Value setup = Value::of(trail::setup_for(run.course, run.options));
    if (!run.trial) setup.as<trail::Setup>().key = contestant_key(client);
    return setup;
}

ReplayOptions replays_for_run(const Run& run, ReplayOptions replays) {
    replays.library = !run.trial;
    return replays;
}

}  // namespace

RunScreen::RunScreen(Client& client, const Run& run, const ReplayOptions& replays)
    : AttemptScreen(client, trail_rules(), setup_for_run(run, client), run.options.skills,
                    replays_for_run(run, replays)),
      run_(run),
      key_(run_key(setup())) {
    if (run_.trial) return;
    result_.board = board_titled(rules(), setup().name.view());
    count_in_career(client, source());
    result_.best_before = client.kept<Trails>().best_runs.best(key_);
    if (!result_.best_before) return;
    summon_ghost(client.kept<Trails>().best_runs.ghost_file(key_),
                 [this](const Value& recorded) { return run_key(recorded.as<trail::Setup>()) == key_; });
}

RunScreen::~RunScreen() {
    try {
        settle();
    } catch (const std::exception& error) {
        client().notify(error.what());
    }
}

void RunScreen::run(float delta_s) {
    MatchScreen::run(delta_s);
    if (client().pressed(trail::restart_binding)) rematch();
    if (!is_open() || !source().finished()) return;
    settle();
    show_results(std::make_unique<ResultsPanel>(client(), *this, result_));
}

bool RunScreen::take_file(const std::filesystem::path& file) {
    open_dropped_file(client(), file);
    return true;
}

void RunScreen::draw_over(const view::Frame& /*frame*/, float /*delta_s*/) {
    const ui::Rect card = draw_retry_hint(trail::restart_binding, "Restart", 0);
    if (!result_.best_before) return;

    constexpr ui::TextStyle style{.font = ui::Font::heading, .size = 20};
    ui::Canvas& canvas = client().canvas;
    const float height = card.height;
    const std::string best = fmt::format("Best {}", trail::time_text(result_.best_before->ticks));
    const ui::Rect badge{card.x, card.y - height - 8, canvas.measure(best, style) + height + 16, height};
    canvas.card(badge, 14);
    draw_medal_slot(canvas, badge.from_left(height / 2 + 2), 12, result_.best_before->medal);
    canvas.text(best, badge.from_left(height + 2), style);
}

void RunScreen::settle() {
    const trail::Racer& racer = live().match().state().as<trail::State>().racers[0];
    if (result_.run || racer.act != trail::Act::finished) return;
    result_.run = {racer.time_ticks, trail::medal_for(setup().medals, racer.time_ticks)};
    if (run_.trial) return;
    while (!source().finished()) live().skip(Client::longest_frame_s);
    enter_run(client(), result_.board, recording());
    try {
        client().kept<Trails>().best_runs.offer(key_, *result_.run, recording());
    } catch (const Error& error) {
        client().notify(fmt::format("This run is not kept: {}", error.what()));
    }
}

void RunScreen::rematch() {
    go_on_to(run_);
}

void RunScreen::another_level() {
    Run next = run_;
    ++next.course.recipe.seed;
    Trails& trails = client().kept<Trails>();
    for (const ShelvedTrail& one : trails.shelf.trails()) {
        if (one.file == run_.shelved) trails.set_level_number(one, trails.level_number(one) + 1);
    }
    trails.save_settings();
    go_on_to(next);
}

void RunScreen::go_on_to(const Run& next) {
    settle();
    replace_with([&] { return std::make_unique<RunScreen>(client(), next); });
}

}  // namespace recess::app
