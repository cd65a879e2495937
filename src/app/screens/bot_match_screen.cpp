#include "app/screens/bot_match_screen.hpp"

#include <utility>

#include "app/client/presentations.hpp"
#include "app/front/front.hpp"
#include "app/gaze/eye_tracking.hpp"
#include "app/profile/careers.hpp"

namespace recess::app {
namespace {

std::unique_ptr<LiveMatch> match_against_bots(const Rules& rules, const MatchOptions& options,
                                              const Settings& settings, Rival rival) {
    Value setup = rules.make_setup(options);
    Roster roster = match::bot_roster(rules, setup, options.skills);
    match::dress_seat(roster, 0, settings.name.view(), settings.look);
    auto live = std::make_unique<LiveMatch>(match::Match(rules, std::move(setup), roster));
    live->seat_person(0, presentation_of(rules).make_controls(live->setup(), 0));
    if (rival == Rival::second_player)
        live->seat_second_person(presentation_of(rules).make_controls(live->setup(), 1));
    return live;
}

}  // namespace

BotMatchScreen::BotMatchScreen(Client& client, const Rules& rules, MatchOptions options,
                               ReplayOptions replays, Rival rival)
    : MatchScreen(
          client,
          match_against_bots(rules, suited_to_tracker(client, rules, options), client.settings, rival),
          std::move(replays)),
      options_(std::move(options)),
      rival_(rival) {
    count_in_career(client, source());
}

void BotMatchScreen::rematch() {
    MatchOptions next = options_;
    ++next.seed;
    client().screens.reset(
        std::make_unique<BotMatchScreen>(client(), rules(), next, ReplayOptions{}, rival_));
}

void BotMatchScreen::leave() {
    leave_for_main_menu(client());
}

}  // namespace recess::app
