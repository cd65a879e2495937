#pragma once

#include <memory>
#include <optional>

#include "app/client/match_source.hpp"
#include "app/online/session/session.hpp"

namespace recess::app {

/// A match that a host decides. It goes on whether or not anybody calls `advance`.
class OnlineSource final : public MatchSource {
public:
    /// Of the session's present match.
    explicit OnlineSource(std::shared_ptr<Session> session);
    ~OnlineSource() override;

    const Rules& rules() const override { return match_->rules(); }
    const Value& setup() const override { return match_->setup(); }
    const Roster& roster() const override { return final_roster_ ? *final_roster_ : match_->roster(); }
    int seat() const override { return seat_; }
    /// A player may take a seat or give one up mid-match, and then gets other controls from this call.
    view::Controls* controls() override;

    view::Frame advance(float delta_s) override;
    bool finished() const override { return match_->finished(); }
    bool can_pause() const override { return false; }
    void set_away(bool away) override { session_->link().set_away(away); }

    /// While a bot has the player's seat: for how long it has played for them in all, as the host counts it.
    std::optional<double> minded_s() const;

private:
    std::shared_ptr<Session> session_;
    std::shared_ptr<net::OnlineMatch> match_;
    std::optional<Roster> final_roster_;  ///< So that one who leaves the results keeps their name in them.
    int seat_ = net::no_seat;
    std::unique_ptr<view::Controls> controls_;
    double time_s_ = 0;
    int minded_ticks_ = 0;
    bool cut_ = true;
};

}  // namespace recess::app
