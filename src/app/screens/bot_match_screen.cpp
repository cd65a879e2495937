#include "app/screens/bot_match_screen.hpp"

#include <utility>

#include "app/client/presentations.hpp"
#include "app/screens/main_menu.hpp"

namespace recess::app {
namespace {

std::unique_ptr<LiveMatch> match_against_bots(const Rules& rules, const MatchOptions& options) {
    auto live = std::make_unique<LiveMatch>(rules, options);
    live->seat_person(0, presentation_of(rules).make_controls(live->setup(), 0));
    return live;
}

}  // namespace

BotMatchScreen::BotMatchScreen(Client& client, const Rules& rules, MatchOptions options,
                               ReplayOptions replays)
    : MatchScreen(client, match_against_bots(rules, options), std::move(replays)),
      options_(std::move(options)) {}

void BotMatchScreen::rematch() {
    MatchOptions next = options_;
    ++next.seed;
    client().screens.reset(std::make_unique<BotMatchScreen>(client(), rules(), next));
}

void BotMatchScreen::leave() {
    client().screens.reset(std::make_unique<MainMenu>(client(), fresh_seed()));
}

}  // namespace recess::app
