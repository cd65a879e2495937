// Distances are fractions of the screen. The constants were fitted to labelled recordings; see docs/gaze.md.

#include "gaze/filter.hpp"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include <utility>

namespace recess::gaze {
namespace {

// The eye. Its position and velocity both wander, by these variances a second, and its velocity dies away.
constexpr float position_wander = 3.5e-5F;
constexpr float velocity_wander = 2.2e-3F;
constexpr float velocity_life_s = 0.5F;
constexpr float usual_velocity_doubt = velocity_wander * velocity_life_s / 2;
// As a saccade ends, the eye overshoots and rings.
constexpr float ringing_wander = 5.4e-3F;
constexpr float ringing_life_s = 0.02F;

// A sample this many standard deviations off is not noise. If such samples last, the eye has jumped.
constexpr float outlier_deviations = 4.1F;
constexpr float jump_confirmed_s = 0.012F;
// A shorter jump is a slip within one look, which the aim glides after.
constexpr float least_saccade = 0.042F;
constexpr float in_flight_s = 0.02F;

// The aim is the estimate until the first of these times after a saccade, and only glides from the second.
constexpr float landed_s = 0.07F;
constexpr float settled_s = 0.13F;

/// The share of a gap that closes in `delta_s`, if all but 1/e of it does in `life_s`.
float share_closed(float delta_s, float life_s) {
    return 1 - std::exp(-delta_s / life_s);
}

/// The square of `offset`'s length, in standard deviations.
float deviations_squared(Vec2 offset, Vec2 variance) {
    return dot(offset, offset / variance);
}

bool on_screen(Vec2 point) {
    constexpr float margin = 0.1F;  // A look at the edge is measured on both sides of it.
    return glm::all(glm::lessThanEqual(glm::abs(point - 0.5F), Vec2(0.5F + margin)));
}

/// Pupil's samples can come out of order, and nothing is known to have moved during a blink or a jump of the
/// clock.
float step_between(double before_s, double after_s) {
    constexpr double shortest_s = 0.0005;
    constexpr double longest_s = 0.11;
    constexpr float usual_s = 0.008F;
    return after_s - before_s > longest_s ? usual_s
                                          : static_cast<float>(std::max(after_s - before_s, shortest_s));
}

}  // namespace

bool Filter::add(const Sample& sample) {
    if (!sample.trusted() || !on_screen(sample.point)) return false;
    const std::optional<double> before_s = std::exchange(time_s_, sample.time_s);
    if (!before_s) {
        doubt_.velocity = Vec2(usual_velocity_doubt);
        aim_ = sample.point;
        restart(sample.point);
        return true;
    }

    const float delta_s = step_between(*before_s, sample.time_s);
    predict(delta_s);
    const Vec2 surprise = sample.point - position_;
    if (deviations_squared(surprise, doubt_.position + noise_) <= square(outlier_deviations)) {
        outlying_s_ = 0;
        correct(surprise, delta_s);
    } else {
        outlying_s_ += delta_s;
        if (outlying_s_ > jump_confirmed_s || since_saccade_s_ < in_flight_s) restart(sample.point);
    }
    glide(delta_s);
    return true;
}

Vec2 Filter::point() const {
    return glm::clamp(aim_, 0.0F, 1.0F);
}

void Filter::predict(float delta_s) {
    since_saccade_s_ += delta_s;
    const float kept = 1 - share_closed(delta_s, velocity_life_s);
    const float wander = position_wander + ringing_wander * std::exp(-since_saccade_s_ / ringing_life_s);
    position_ += velocity_ * delta_s;
    velocity_ *= kept;
    doubt_.position += delta_s * (2.0F * doubt_.shared + delta_s * doubt_.velocity + wander);
    doubt_.shared = kept * (doubt_.shared + delta_s * doubt_.velocity);
    doubt_.velocity = square(kept) * doubt_.velocity + velocity_wander * delta_s;
}

/// The velocity is kept, since an eye that jumps to catch up with something goes on pursuing it.
void Filter::restart(Vec2 seen) {
    if (length(seen - aim_) > least_saccade) {
        since_saccade_s_ = 0;
        doubt_.velocity = Vec2(usual_velocity_doubt);
    }
    position_ = seen;
    doubt_.position = noise_;
    doubt_.shared = bias_ = {};
    outlying_s_ = 0;
}

void Filter::correct(Vec2 surprise, float delta_s) {
    constexpr float bias_life_s = 0.25F;
    constexpr float doubt_per_bias = 50;  // A second.
    bias_ += (surprise - bias_) * share_closed(delta_s, bias_life_s);
    const float trailing = deviations_squared(bias_, bias_noise_);
    learn_noise(surprise, delta_s);
    // Surprises that lean one way mean that the eye is moving faster than was thought.
    doubt_.position += doubt_per_bias * trailing * delta_s * bias_ * bias_;

    const Vec2 spread = doubt_.position + noise_;
    const Vec2 position_gain = doubt_.position / spread;
    const Vec2 velocity_gain = doubt_.shared / spread;
    position_ += position_gain * surprise;
    velocity_ += velocity_gain * surprise;
    doubt_.velocity -= velocity_gain * doubt_.shared;
    doubt_.shared *= 1.0F - position_gain;
    doubt_.position *= 1.0F - position_gain;
}

void Filter::learn_noise(Vec2 surprise, float delta_s) {
    constexpr float memory_s = 3;
    constexpr float least_noise = square(0.002F);  // An eye trembles, however good the tracker.
    constexpr float most_growth = 6;
    learnt_s_ = std::min(learnt_s_ + delta_s, memory_s);
    if (since_saccade_s_ < landed_s) return;
    const float share = delta_s / learnt_s_;
    const Vec2 noise_seen = surprise * surprise * noise_ / (doubt_.position + noise_);
    noise_ = glm::max(glm::mix(noise_, noise_seen, share), least_noise);
    const Vec2 bias_seen = glm::min(bias_ * bias_, most_growth * bias_noise_);
    bias_noise_ = glm::max(glm::mix(bias_noise_, bias_seen, share), least_noise / 4);
}

void Filter::glide(float delta_s) {
    constexpr float pace_life_s = 0.03F;
    constexpr float pursuit_speed = 0.023F;  // A second. Anything much slower is taken for noise.
    constexpr float least_rate = 3.7F;       // At which the gap closes, a second.
    constexpr float rate_per_gap = 790;
    pace_ += (velocity_ - pace_) * share_closed(delta_s, pace_life_s);
    const float pursuing = dot(pace_, pace_) / (dot(pace_, pace_) + square(pursuit_speed));
    const float gliding = share_closed(delta_s, 1 / (least_rate + rate_per_gap * length(position_ - aim_)));
    aim_ += pursuing * delta_s * pace_;
    aim_ += (position_ - aim_) * mix(1.0F, gliding, ramp(landed_s, settled_s, since_saccade_s_));
}

}  // namespace recess::gaze
