#include "app/trail/run/run_screen.hpp"

#include <array>
#include <memory>
#include <utility>

#include <replay/file_store.hpp>

#include "app/client/presentations.hpp"
#include "app/front/front.hpp"
#include "app/front/game_front.hpp"
#include "app/hub/boards/entries.hpp"
#include "app/profile/careers.hpp"
#include "app/trail/marks.hpp"
#include "app/trail/run/results_panel.hpp"
#include "app/trail/store/trails.hpp"
#include "core/error.hpp"
#include "games/trail/rules/state.hpp"
#include "games/trail/view/restart.hpp"
#include "ui/prompts.hpp"

namespace recess::app {
namespace {

std::unique_ptr<LiveMatch> match_for_run(const Run& run, Client& client) {
    const Settings& settings = client.settings;
    const Rules& rules = trail_rules();
    Value setup = Value::of(trail::setup_for(run.course, run.options));
    if (!run.trial) setup.as<trail::Setup>().key = contestant_key(client);
    Roster roster = match::bot_roster(rules, setup, run.options.skills);
    match::dress_seat(roster, 0, settings.name.view(), settings.look);
    auto live = std::make_unique<LiveMatch>(match::Match(rules, std::move(setup), roster));
    live->seat_person(0, presentation_of(rules).make_controls(live->setup(), 0));
    return live;
}

/// A run is restarted many times, and only those that get to the end are worth a place among the replays.
ReplayOptions replays_for_run(const Run& run, ReplayOptions replays, const std::filesystem::path& scratch) {
    replays.library = !run.trial;
    replays.automatic = false;
    replays.unfinished = false;
    if (replays.file.empty()) replays.file = scratch;
    return replays;
}

}  // namespace

RunScreen::RunScreen(Client& client, const Run& run, const ReplayOptions& replays)
    : RunScreen(client, run, replays, run.trial ? "" : client.kept<Trails>().scratch_replay()) {}

RunScreen::RunScreen(Client& client, const Run& run, const ReplayOptions& replays,
                     const std::filesystem::path& scratch)
    : MatchScreen(client, match_for_run(run, client), replays_for_run(run, replays, scratch)),
      run_(run),
      scratch_(scratch),
      key_(run_key(setup())) {
    if (run_.trial) return;
    result_.board = board_titled(rules(), setup().name.view());
    count_in_career(client, source());
    result_.best_before = client.kept<Trails>().best_runs.best(key_);
    if (result_.best_before) summon_ghost();
}

RunScreen::~RunScreen() {
    try {
        settle();
    } catch (const std::exception& error) {
        client().notify(error.what());
    }
    std::error_code ignored;
    std::filesystem::remove(scratch_, ignored);
}

void RunScreen::summon_ghost() {
    const std::filesystem::path file = client().kept<Trails>().best_runs.ghost_file(key_);
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return;
    try {
        ghost_.emplace(rules(), replay::FileStore(file));
        if (run_key(ghost_->setup().as<trail::Setup>()) != key_)
            throw Error("{} is of another level", file.string());
    } catch (const Error& error) {
        ghost_.reset();
        client().notify(fmt::format("Your best run has no ghost: {}", error.what()));
    }
}

void RunScreen::run(float delta_s) {
    MatchScreen::run(delta_s);
    if (client().pressed(trail::restart_binding)) rematch();
    if (replaced_ || !source().finished() || std::exchange(results_shown_, true)) return;
    settle();
    client().screens.push(std::make_unique<ResultsPanel>(client(), *this, result_));
}

bool RunScreen::take_file(const std::filesystem::path& file) {
    open_dropped_file(client(), file);
    return true;
}

void RunScreen::direct(view::Frame& frame) {
    if (results_shown_) frame.camera.mode = view::CameraMode::backdrop;
    if (!ghost_ || results_shown_) return;
    try {
        ghost_->advance(double{frame.time_s} - ghost_->time());
        frame.ghost = &ghost_->state();
    } catch (const Error& error) {
        ghost_.reset();
        client().notify(error.what());
    }
}

void RunScreen::draw_over(const view::Frame& /*frame*/, float /*delta_s*/) {
    constexpr float height = 40;
    constexpr float padding = 12;
    constexpr ui::TextStyle style{.font = ui::Font::heading, .size = 20};
    ui::Canvas& canvas = client().canvas;
    const std::array hints{ui::Hint{
        input::prompt(client().bound(trail::restart_binding), client().devices.last_used()), "Restart"}};
    const ui::Rect card{ui::theme::margin, canvas.bounds().bottom() - ui::theme::margin - height,
                        ui::hints_width(canvas, hints) + 2 * padding, height};
    canvas.card(card, 14);
    ui::draw_hints(canvas, hints, card.from_left(padding));
    if (!result_.best_before) return;

    const std::string best = fmt::format("Best {}", trail::time_text(result_.best_before->ticks));
    const ui::Rect badge{card.x, card.y - height - 8, canvas.measure(best, style) + height + padding + 4,
                         height};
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
    replace_with(run_);
}

void RunScreen::another_level() {
    Run next = run_;
    ++next.course.recipe.seed;
    Trails& trails = client().kept<Trails>();
    for (const ShelvedTrail& one : trails.shelf.trails()) {
        if (one.file == run_.shelved) trails.set_level_number(one, trails.level_number(one) + 1);
    }
    trails.save_settings();
    replace_with(next);
}

void RunScreen::leave() {
    go_back_from(client(), *this);
}

void RunScreen::replace_with(const Run& next) {
    if (std::exchange(replaced_, true)) return;
    settle();
    try {
        auto screen = std::make_unique<RunScreen>(client(), next);
        client().screens.close(*this);
        client().screens.push(std::move(screen));
    } catch (const Error& error) {
        replaced_ = false;
        client().notify(error.what());
    }
}

}  // namespace recess::app
