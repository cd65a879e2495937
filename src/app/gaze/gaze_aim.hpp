#pragma once

#include <optional>

#include "app/gaze/eye_tracking.hpp"
#include "gaze/sitting.hpp"
#include "view/eyes.hpp"

namespace recess::app {

/// Gaze in a match: whether eyes or hands aim, what happens while tracking is lost, and the key that
/// recentres.
class GazeAim {
public:
    explicit GazeAim(Client& client) : client_(client), tracking_(client.kept<EyeTracking>()) {}

    /// Call once a frame of play.
    void update(const input::Devices& devices, float delta_s);
    /// For a game's controls, through the camera of its last picture.
    view::Eyes eyes(const gfx::Camera& camera) const;
    /// The player cannot aim, so a match that can wait should.
    bool blind() const;
    /// The pointer is the tracker's, and must be free to move.
    bool needs_pointer() const;

    void draw(bool match_waits) const;

private:
    void hand_over(const gaze::Tracker& tracker, const input::Devices& devices, float delta_s);
    void recentre(gaze::Tracker& tracker, const input::Devices& devices, float delta_s);

    Client& client_;
    EyeTracking& tracking_;
    std::optional<gaze::Sitting> recentring_;
    bool by_hand_ = false;
    float mouse_counts_ = 0;  ///< Since tracking was lost.
    float hands_still_s_ = 0;
    float lost_s_ = 0;
};

}  // namespace recess::app
