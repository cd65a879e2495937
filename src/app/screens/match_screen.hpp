#pragma once

#include "app/client/client.hpp"
#include "app/client/live_match.hpp"

namespace recess::app {

/// A match against bots, played from seat 0.
class MatchScreen final : public Screen {
public:
    MatchScreen(Client& client, const Rules& rules, MatchOptions options);

    void run(float delta_s) override;
    /// The match waits.
    void run_behind(float delta_s) override;
    bool captures_mouse() const override { return true; }

    /// Replaces every screen with another match of the same options, and the next seed.
    void rematch();

    const Rules& rules() const { return live_.match().rules(); }
    LiveMatch& live() { return live_; }

private:
    Client& client_;
    MatchOptions options_;
    LiveMatch live_;
};

}  // namespace recess::app
