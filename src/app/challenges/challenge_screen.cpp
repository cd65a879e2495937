#include "app/challenges/challenge_screen.hpp"

#include <fmt/core.h>

#include <array>
#include <memory>
#include <utility>

#include <replay/file_store.hpp>

#include "app/challenges/best_heats.hpp"
#include "app/challenges/challenge_results.hpp"
#include "app/challenges/heat_career.hpp"
#include "app/challenges/heats.hpp"
#include "app/client/player_folders.hpp"
#include "app/client/presentations.hpp"
#include "app/front/front.hpp"
#include "app/hub/boards/entries.hpp"
#include "app/profile/careers.hpp"
#include "core/error.hpp"
#include "games/hoops/view/challenges/briefs.hpp"
#include "ui/prompts.hpp"

namespace recess::app {
namespace {

/// For the last ball to be seen in, and the last press to be over.
constexpr float results_after_s = 1.1F;

std::unique_ptr<LiveMatch> match_for_heat(Client& client, const hoops::Heat& heat, Skill skill) {
    const Rules& rules = challenge_rules();
    Value setup = Value::of(hoops::official_setup(heat, contestant_key(client)));
    Roster roster = match::bot_roster(rules, setup, {skill});
    match::dress_seat(roster, 0, client.settings.name.view(), client.settings.look);
    auto live = std::make_unique<LiveMatch>(match::Match(rules, std::move(setup), roster));
    live->seat_person(0, presentation_of(rules).make_controls(live->setup(), 0));
    return live;
}

/// A run is retried many times, and only those that get to the end are worth a place among the replays.
ReplayOptions replays_for_heat(ReplayOptions replays, const std::filesystem::path& scratch) {
    replays.automatic = false;
    replays.unfinished = false;
    if (replays.file.empty()) replays.file = scratch;
    return replays;
}

}  // namespace

ChallengeScreen::ChallengeScreen(Client& client, const hoops::Heat& heat, const ReplayOptions& replays,
                                 Skill skill)
    : ChallengeScreen(client, heat, replays, skill, client.kept<PlayerFolders>().scratch_replay()) {}

ChallengeScreen::ChallengeScreen(Client& client, const hoops::Heat& heat, const ReplayOptions& replays,
                                 Skill skill, const std::filesystem::path& scratch)
    : MatchScreen(client, match_for_heat(client, heat, skill), replays_for_heat(replays, scratch)),
      heat_(heat),
      scratch_(scratch),
      result_{.best_before = client.kept<BestHeats>().score(heat)} {
    if (result_.best_before) summon_ghost();
    source().on_tick = [this, others = std::move(source().on_tick)](const match::Tick& tick) {
        others(tick);
        if (rules().finished(tick.state)) keep_run(tick.number);
    };
}

ChallengeScreen::~ChallengeScreen() {
    std::error_code ignored;
    std::filesystem::remove(scratch_, ignored);
}

void ChallengeScreen::summon_ghost() {
    try {
        ghost_.emplace(rules(), replay::FileStore(client().kept<BestHeats>().file(heat_)));
        const auto& setup = ghost_->setup().as<hoops::Setup>();
        if (hoops::Heat{setup.challenge, setup.seed} != heat_) throw Error("it is of another challenge");
    } catch (const Error& error) {
        ghost_.reset();
        client().notify(fmt::format("Your best run has no ghost: {}", error.what()));
    }
}

void ChallengeScreen::run(float delta_s) {
    MatchScreen::run(delta_s);
    if (client().pressed(hoops::retry_binding)) rematch();
    if (source().finished()) over_s_ += delta_s;
    if (replaced_ || over_s_ < results_after_s || std::exchange(results_shown_, true)) return;
    client().screens.push(std::make_unique<ChallengeResults>(client(), *this));
}

void ChallengeScreen::keep_run(int ticks) {
    result_.score = live().match().state().as<hoops::State>().score[0];
    client().kept<Careers>().record(played_heat(heat_, result_.score, ticks));
    enter_run(client(), board_of(heat_), recording());
    try {
        client().kept<BestHeats>().offer(heat_, recording());
    } catch (const Error& error) {
        client().notify(fmt::format("This run is not kept: {}", error.what()));
    }
}

void ChallengeScreen::direct(view::Frame& frame) {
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

void ChallengeScreen::draw_over(const view::Frame& /*frame*/, float /*delta_s*/) {
    constexpr float padding = 12;
    ui::Canvas& canvas = client().canvas;
    const std::array hints{
        ui::Hint{input::prompt(client().bound(hoops::retry_binding), client().devices.last_used()), "Retry"}};
    // Above the meter of dashes.
    const ui::Rect card{ui::theme::margin, canvas.bounds().bottom() - ui::theme::margin - 110,
                        ui::hints_width(canvas, hints) + 2 * padding, 40};
    canvas.card(card, 14);
    ui::draw_hints(canvas, hints, card.from_left(padding));
}

void ChallengeScreen::rematch() {
    if (std::exchange(replaced_, true)) return;
    try {
        auto screen = std::make_unique<ChallengeScreen>(client(), heat_);
        client().screens.close(*this);
        client().screens.push(std::move(screen));
    } catch (const Error& error) {
        replaced_ = false;
        client().notify(error.what());
    }
}

void ChallengeScreen::leave() {
    go_back_from(client(), *this);
}

}  // namespace recess::app
