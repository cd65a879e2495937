#include "app/screens/attempt_screen.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

#include <replay/file_store.hpp>

#include "app/client/player_folders.hpp"
#include "app/client/presentations.hpp"
#include "app/front/front.hpp"
#include "core/error.hpp"
#include "ui/prompts.hpp"

namespace recess::app {
namespace {

std::unique_ptr<LiveMatch> match_for_attempt(const Settings& settings, const Rules& rules, Value setup,
                                             const std::vector<Skill>& skills) {
    Roster roster = match::bot_roster(rules, setup, skills);
    match::dress_seat(roster, 0, settings.name.view(), settings.look);
    auto live = std::make_unique<LiveMatch>(match::Match(rules, std::move(setup), roster));
    live->seat_person(0, presentation_of(rules).make_controls(live->setup(), 0));
    return live;
}

/// Only the attempts that get to the end are worth a place among the replays.
ReplayOptions replays_for_attempt(ReplayOptions replays, const std::filesystem::path& scratch) {
    replays.automatic = false;
    replays.unfinished = false;
    if (replays.file.empty()) replays.file = scratch;
    return replays;
}

}  // namespace

AttemptScreen::AttemptScreen(Client& client, const Rules& rules, Value setup,
                             const std::vector<Skill>& skills, const ReplayOptions& replays)
    : AttemptScreen(client, match_for_attempt(client.settings, rules, std::move(setup), skills), replays,
                    replays.library ? client.kept<PlayerFolders>().scratch_replay() : "") {}

AttemptScreen::AttemptScreen(Client& client, std::unique_ptr<LiveMatch> live, const ReplayOptions& replays,
                             const std::filesystem::path& scratch)
    : MatchScreen(client, std::move(live), replays_for_attempt(replays, scratch)), scratch_(scratch) {}

AttemptScreen::~AttemptScreen() {
    std::error_code ignored;
    std::filesystem::remove(scratch_, ignored);
}

void AttemptScreen::leave() {
    go_back_from(client(), *this);
}

void AttemptScreen::summon_ghost(const std::filesystem::path& file,
                                 const std::function<bool(const Value&)>& fits) {
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return;
    try {
        ghost_.emplace(rules(), replay::FileStore(file));
        if (!fits(ghost_->setup())) throw Error("{} is of another level", file.string());
    } catch (const Error& error) {
        ghost_.reset();
        client().notify(fmt::format("Your best run has no ghost: {}", error.what()));
    }
}

void AttemptScreen::show_results(std::unique_ptr<Screen> panel) {
    results_shown_ = true;
    client().screens.push(std::move(panel));
}

void AttemptScreen::replace_with(const std::function<std::unique_ptr<Screen>()>& make) {
    if (replaced_) return;
    try {
        std::unique_ptr<Screen> next = make();
        replaced_ = true;
        client().screens.close(*this);
        client().screens.push(std::move(next));
    } catch (const Error& error) {
        client().notify(error.what());
    }
}

ui::Rect AttemptScreen::draw_retry_hint(const input::Binding& retry, std::string_view label, float raised) {
    constexpr float height = 40;
    constexpr float padding = 12;
    ui::Canvas& canvas = client().canvas;
    const std::array hints{
        ui::Hint{input::prompt(client().bound(retry), client().devices.last_used()), label}};
    const ui::Rect card{ui::theme::margin, canvas.bounds().bottom() - ui::theme::margin - raised - height,
                        ui::hints_width(canvas, hints) + 2 * padding, height};
    canvas.card(card, 14);
    ui::draw_hints(canvas, hints, card.from_left(padding));
    return card;
}

void AttemptScreen::direct(view::Frame& frame) {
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

}  // namespace recess::app
