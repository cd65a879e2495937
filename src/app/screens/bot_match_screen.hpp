#pragma once

#include "app/client/live_match.hpp"
#include "app/screens/match_screen.hpp"

namespace recess::app {

/// A match against bots, played from seat 0.
class BotMatchScreen final : public MatchScreen {
public:
    BotMatchScreen(Client& client, const Rules& rules, MatchOptions options, ReplayOptions replays = {});

    /// Replaces every screen with another match of the same options, and the next seed.
    void rematch() override;
    /// To the main menu.
    void leave() override;

    LiveMatch& live() { return static_cast<LiveMatch&>(source()); }

private:
    MatchOptions options_;
};

}  // namespace recess::app
