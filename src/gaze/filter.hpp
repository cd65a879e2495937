#pragma once

#include <optional>

#include "gaze/sample.hpp"

namespace recess::gaze {

/// Steadies gaze without slowing it. It is causal, and goes by the samples' own times, so any rate will do.
///
/// A Kalman filter estimates where the eye is and how fast it drifts, and starts afresh at each saccade. The
/// aim is that estimate while the eye lands; after that it glides toward it, and keeps pace with a pursuit.
class Filter {
public:
    /// Returns false for a blink or a look off the screen, which leaves the aim where it is.
    bool add(const Sample& sample);

    /// From 0 to 1. It is the middle until a sample has been of use.
    Vec2 point() const;

private:
    /// The covariance of the estimate's position and velocity. The two axes are independent.
    struct Doubt {
        Vec2 position{};
        Vec2 shared{};
        Vec2 velocity{};
    };

    void predict(float delta_s);
    void restart(Vec2 seen);
    void learn_noise(Vec2 surprise, float delta_s);
    void correct(Vec2 surprise, float delta_s);
    void glide(float delta_s);

    std::optional<double> time_s_;
    Vec2 position_{};
    Vec2 velocity_{};
    Doubt doubt_;
    float since_saccade_s_ = 0;
    float outlying_s_ = 0;  ///< For how long samples have been too far off to be noise.

    Vec2 noise_{square(0.008F)};  ///< The variance of a sample.
    Vec2 bias_{};                 ///< The recent mean of the surprises, which grows when the estimate trails.
    Vec2 bias_noise_{2e-5F};      ///< Its usual square, which is larger for a tracker whose error wanders.
    float learnt_s_ = 0.1F;

    Vec2 aim_{0.5F};
    Vec2 pace_{};  ///< The velocity, smoothed.
};

}  // namespace recess::gaze
