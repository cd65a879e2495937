#pragma once

#include "app/client/live_match.hpp"
#include "app/screens/match_screen.hpp"

namespace recess::app {

enum class Rival : bool { bot, second_player };

/// A match at this machine, played from seat 0. Seat 1 is the rival's, and bots fill any others.
class BotMatchScreen final : public MatchScreen {
public:
    BotMatchScreen(Client& client, const Rules& rules, MatchOptions options, ReplayOptions replays = {},
                   Rival rival = Rival::bot);

    /// Replaces every screen with another match of the same options, and the next seed.
    void rematch() override;
    /// To the main menu.
    void leave() override;

    LiveMatch& live() { return static_cast<LiveMatch&>(source()); }

private:
    MatchOptions options_;
    Rival rival_;
};

}  // namespace recess::app
