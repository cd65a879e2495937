#pragma once

#include <cstdint>
#include <memory>

#include "app/client/match_source.hpp"
#include "match/match.hpp"

namespace recess::app {

/// A different one each time.
std::uint32_t fresh_seed();

/// The Input with which `seat` reached `state`.
Value last_input(const Rules& rules, const Value& state, int seat);

/// A match played in real time: ticks of a fixed length, shown in frames of any.
class LiveMatch final : public MatchSource {
public:
    explicit LiveMatch(match::Match match);
    /// Among bots.
    LiveMatch(const Rules& rules, const MatchOptions& options) : LiveMatch(match::Match(rules, options)) {}

    /// Gives a seat, under its character's name, to whoever works `controls`.
    void seat_person(int seat, std::unique_ptr<view::Controls> controls);

    /// Likewise seat 1, beside someone in seat 0.
    void seat_second_person(std::unique_ptr<view::Controls> controls);

    const Rules& rules() const override { return match_.rules(); }
    const Value& setup() const override { return match_.setup(); }
    const Roster& roster() const override { return match_.roster(); }
    int seat() const override { return seat_; }
    view::Controls* controls() override { return controls_.get(); }
    view::Controls* second_controls() override { return second_controls_.get(); }
    view::Frame advance(float delta_s) override;
    bool finished() const override { return match_.finished(); }
    bool can_pause() const override { return true; }
    void set_away(bool away) override;

    /// Runs ahead, unseen.
    void skip(float seconds);

    const match::Match& match() const { return match_; }
    match::Match& match() { return match_; }

private:
    void tick();

    match::Match match_;
    int seat_ = -1;
    std::unique_ptr<view::Controls> controls_;
    std::unique_ptr<view::Controls> second_controls_;
    Value previous_;
    Value shown_;
    Values events_;
    double owed_ticks_ = 0;  ///< Less than one between frames.
    bool cut_ = true;
};

}  // namespace recess::app
