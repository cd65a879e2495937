#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "net/client/confirmer.hpp"
#include "net/client/event_filter.hpp"
#include "net/client/own_inputs.hpp"
#include "net/client/smoother.hpp"
#include "net/client/tick_clock.hpp"
#include "net/online_match.hpp"
#include "net/statistics.hpp"
#include "net/wire/messages.hpp"

namespace recess::net {

/// Plays from the confirmed state up to the client's present, guessing that the others keep doing what they
/// last did. A player's present is ahead of the host's, so that their inputs get there in time; a spectator's
/// is behind it, so that there is nothing to guess.
class Predictor final : public OnlineMatch {
public:
    /// `packed` is what follows `load`. This and all that takes something from the host throw BadHost if that
    /// is not safe to play.
    Predictor(const Rules& rules, const Load& load, Bytes packed);

    std::uint8_t number() const { return number_; }

    void hear(const Snapshot& snapshot, Bytes packed);
    void hear(const Seating& seating);
    void hear(const TickReport& report);
    /// Returns whether that is a change.
    bool set_away(bool away) { return std::exchange(away_, away) != away; }

    void update(double now_s, double rtt_s);
    /// Plays all the ticks that have come, because no more will.
    void drain();

    /// The tick to complain of, once for each desync.
    std::optional<int> take_desync();
    /// Nothing before the first state. Its bytes last until the next call.
    std::optional<InputReport> report(std::size_t room);
    Prediction statistics() const;

    const Rules& rules() const override { return confirmer_.rules(); }
    const Value& setup() const override { return confirmer_.setup(); }
    const Roster& roster() const override { return confirmer_.roster(); }
    int seat() const override { return seat_; }
    bool running() const override { return confirmer_.has_state() && confirmer_.newest() > 0; }
    bool finished() const override { return final_.has_value(); }
    const Value& confirmed() const override { return final_ ? final_->state : confirmer_.state(); }
    int confirmed_tick() const override { return final_ ? final_->tick : confirmer_.tick(); }
    Shown show() override;

private:
    struct Final {
        int tick = 0;
        Value state;
    };

    void take_seat(int seat);
    void set_clock(double now_s, double rtt_s);
    bool confirm();
    void reconcile();
    void advance();
    void predict(int tick);

    std::uint8_t number_;
    Confirmer confirmer_;
    int seat_ = no_seat;
    bool away_ = false;
    int announced_ = 0;  ///< The last confirmed tick whose events were let through.
    std::optional<Final> final_;
    bool restored_ = false;
    bool desync_taken_ = false;

    TickClock clock_;
    bool clock_is_set_ = false;
    bool heard_news_ = false;
    double now_s_ = 0;
    double time_ = 0;  ///< In ticks. It waits, rather than follow the clock back.

    int present_ = 0;
    Value previous_;
    Value predicted_;  ///< After `present_`.
    Value superseded_;
    Values inputs_;
    Values events_;
    OwnInputs own_inputs_;

    EventFilter filter_;
    Smoother smoother_;
    Value blended_;
    Value shown_;
    bool cut_ = true;
    int late_by_hosts_count_ = 0;  ///< It goes on until the host hears that the player is away.
    Prediction statistics_;
};

}  // namespace recess::net
