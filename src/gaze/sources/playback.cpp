#include <cmath>

#include "gaze/sources/readers.hpp"

namespace recess::gaze {

void play_back(std::span<const Sample> samples, Feed& feed) {
    constexpr double longest_gap_s = 5;  // Any longer, either way, is a clock that was set.
    feed.set_link(Link::open);
    double due_s = seconds_now();
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double gap_s = i > 0 ? samples[i].time_s - samples[i - 1].time_s : 0;
        if (std::abs(gap_s) <= longest_gap_s) due_s += gap_s;
        if (!feed.wait(due_s - seconds_now())) return;
        feed.add(samples.subspan(i, 1));
    }
    feed.set_link(Link::ended);
    while (feed.wait(longest_gap_s)) {
    }
}

}  // namespace recess::gaze
