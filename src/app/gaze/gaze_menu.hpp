#pragma once

#include <string>

#include "app/gaze/eye_tracking.hpp"
#include "app/panels/panel.hpp"

namespace recess::app {

/// Chooses an eye tracker, shows how far it has got, and leads to its calibration.
class GazeMenu final : public Panel {
public:
    explicit GazeMenu(Client& client);

    void keep_up(float delta_s) override;

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void source_rows(ui::Form& form);
    void tracker_rows(ui::Form& form, gaze::Tracker& tracker);
    void connect();
    gaze::Origin in_use() const;

    EyeTracking& tracking_;
    // What is chosen and typed. Nothing is dialled until the player says so.
    int kind_ = 0;
    std::string address_;
    std::string fault_;
    bool on_top_ = false;
};

}  // namespace recess::app
