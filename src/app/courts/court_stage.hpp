#pragma once

#include <optional>

#include "app/client/live_match.hpp"
#include "app/courts/courts.hpp"
#include "app/editing/boom.hpp"

namespace recess::app {

/// A court in 3D beside a sheet, with its players on their marks or at play. The court can change in every
/// frame.
class CourtStage {
public:
    explicit CourtStage(Client& client);

    /// `room` is the part of the window that no sheet covers. Bots play only on a court that has no fault.
    void show(const hoops::Court& court, bool playing, const ui::Rect& room, float delta_s);
    /// Another screen has had the view.
    void interrupt() { interrupted_ = true; }
    /// Whether the scenery still lags behind the court.
    bool catching_up() const;

    /// Has the boom show all of a court's cage, from the next `show`.
    void frame_all() { framing_ = true; }
    /// As of the last `show`.
    const gfx::Camera& camera() const { return camera_; }

    Boom boom{.yaw = radians(-68), .pitch = radians(-55), .nearest_m = 7, .farthest_m = 130};

private:
    void aim(const hoops::Cage& cage, const ui::Rect& room);
    void draw(view::Frame& frame);

    Client& client_;
    std::optional<LiveMatch> match_;
    gfx::Camera camera_;
    float stood_s_ = 0;
    float waited_s_ = 0;
    bool playing_ = false;
    bool framing_ = false;
    bool interrupted_ = false;
};

}  // namespace recess::app
