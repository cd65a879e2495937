#pragma once

#include <memory>
#include <optional>

#include "app/client/client.hpp"
#include "app/gaze/dwell.hpp"
#include "gaze/tracker.hpp"

namespace recess::app {

/// The client's one eye tracker, its calibration and its tags. Get it from `Client::kept`.
class EyeTracking {
public:
    explicit EyeTracking(Client& client) : client_(client) {}

    /// Until the program ends. Throws an Error, and changes nothing, if a recording cannot be read.
    void use(const gaze::Origin& origin) { use(origin, gaze::open_source(origin)); }
    void use(const gaze::Origin& origin, std::unique_ptr<gaze::Source> source);
    /// As the settings say, or with a notice if it cannot.
    void use_saved_source();
    /// Null when aiming is by hand.
    gaze::Tracker* tracker() { return tracker_ ? &*tracker_ : nullptr; }
    /// Puts the tracker's calibration in the settings, for this source.
    void keep_calibration();

    /// A screen that uses gaze calls this in each frame, since a Pupil headset finds the window only by its
    /// tags.
    void need_tags() { tags_needed_ = true; }

    // For the client, in this order.
    /// Returns the pixels to leave for the tags at each side of the canvas.
    int begin_frame(float delta_s);
    void work_menu(float delta_s);
    void draw();

private:
    Client& client_;
    std::optional<gaze::Tracker> tracker_;
    std::optional<Dwell> dwell_;
    double now_s_ = 0;
    bool tags_needed_ = false;
    int side_pixels_ = 0;
};

/// `options`, with the default that the game prefers if an eye tracker is in use.
MatchOptions suited_to_tracker(Client& client, const Rules& rules, MatchOptions options);

}  // namespace recess::app
