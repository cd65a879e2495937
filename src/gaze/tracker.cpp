#include "gaze/tracker.hpp"

#include <algorithm>
#include <utility>

namespace recess::gaze {

Tracker::Tracker(Origin origin, std::unique_ptr<Source> source)
    : origin_(std::move(origin)), source_(std::move(source)) {}

void Tracker::update(double now_s, const Placement& placement, Vec2 pointer) {
    now_s_ = now_s;
    // A Pupil surface is drawn round the window, and a head points wherever it is calibrated to.
    window_ = origin_.kind == Kind::open_gaze ? placement : Placement{};
    report_ = source_ ? source_->take() : Report{Link::open, {}, {{now_s, pointer, 1}}};
    drop_stale();
    for (Sample sample : report_.samples) {
        sample.point = window_.to_window(calibration(sample.point));
        if (filter_.add(sample)) seen_s_ = now_s;
    }
}

std::string Tracker::trouble() const {
    return report_.fault.empty() ? advice(origin_, report_.link) : report_.fault;
}

/// The two clocks share no start, so a sample's age is known only as how much later it came than the
/// promptest.
void Tracker::drop_stale() {
    constexpr double stale_s = 0.25;
    if (report_.samples.empty()) return;
    const double newest_s = report_.samples.back().time_s;
    const double delay_s = now_s_ - newest_s;

    if (delay_s - least_delay_s_ <= stale_s) {
        late_s_.reset();
    } else if (!late_s_) {
        late_s_ = now_s_;
    }
    // A backlog catches up. A clock that has been set back, or that runs slow, stays late.
    const bool set_back = newest_s < newest_s_ - stale_s || (late_s_ && now_s_ - *late_s_ > stale_s);
    newest_s_ = newest_s;
    least_delay_s_ = set_back ? delay_s : std::min(least_delay_s_, delay_s);
    std::erase_if(report_.samples, [&](const Sample& sample) {
        return std::abs(now_s_ - sample.time_s - least_delay_s_) > stale_s;
    });
}

}  // namespace recess::gaze
