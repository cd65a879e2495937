#pragma once

#include <optional>

#include "app/gaze/eye_tracking.hpp"
#include "gaze/sitting.hpp"

namespace recess::app {

/// Nine targets, then the accuracy, which the player can try out before keeping it. It needs a tracker.
class CalibrationScreen final : public Screen {
public:
    explicit CalibrationScreen(Client& client);
    ~CalibrationScreen() override;

    void run(float delta_s) override;
    const ui::Menu* active_menu() const override { return sitting_.finished() ? &menu_ : nullptr; }

    /// In the window.
    Vec2 target() const { return sitting_.target(); }

private:
    void start();
    void show_target(float delta_s);
    void show_misses();
    void show_verdict(float delta_s);

    Client& client_;
    EyeTracking& tracking_;
    gaze::Calibration kept_;  ///< What the tracker is left with.
    gaze::Sitting sitting_ = gaze::Sitting::nine_targets();
    std::optional<gaze::Fit> fit_;
    float age_s_ = 0;
    Vec2 shown_{0.5F};  ///< The target glides from place to place, for the eyes to follow.
    ui::Menu menu_;
};

}  // namespace recess::app
