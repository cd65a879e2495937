#pragma once

#include <deque>

namespace recess::net {

/// Which tick it is for a client: `time × rate + offset`. Every report from the host suggests the offset that
/// would have been just enough, which does not depend on the offset that the clock has since, so steering
/// toward those cannot oscillate however old they are.
class TickClock {
public:
    explicit TickClock(int tick_rate) : rate_(tick_rate) {}

    double tick_at(double now_s) const { return now_s * rate_ + offset_; }
    double offset() const { return offset_; }

    /// Jumps, and forgets all suggestions.
    void set(double tick, double now_s);
    void suggest(double offset);
    /// Runs up to 5% fast or slow, toward an offset that is enough for all but two of the last 256
    /// suggestions, and jumps if that is over a quarter of a second away.
    void steer(double now_s);

private:
    double rate_;
    double offset_ = 0;
    double steered_s_ = 0;
    std::deque<double> suggestions_;
    double goal_ = 0;
};

}  // namespace recess::net
