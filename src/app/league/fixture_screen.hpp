#pragma once

#include "app/client/live_match.hpp"
#include "app/league/office.hpp"
#include "app/screens/match_screen.hpp"

namespace recess::app {

/// The player's match of a round. The others are played meanwhile, and the round is saved at its last tick.
class FixtureScreen final : public MatchScreen {
public:
    FixtureScreen(Client& client, const league::Fixture& fixture);

    void rematch() override { leave(); }
    /// To the round's results. Bots play whatever is left.
    void leave() override;
    std::string_view leave_label() const override {
        return ended_ ? "Back to the league" : "Simulate the rest";
    }
    std::string_view leave_note() const override {
        return "A simulated ending counts. If you quit, the match is still to be played.";
    }
    bool is_fixture() const override { return true; }

    LiveMatch& live() { return static_cast<LiveMatch&>(source()); }

private:
    void end(const league::Result& result);

    league::Fixture fixture_;
    bool ended_ = false;
};

}  // namespace recess::app
