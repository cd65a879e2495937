#include "games/orbit/view/picture.hpp"

#include "games/orbit/view/effects/bearings.hpp"

namespace recess::orbit {

void Picture::update(const view::Frame& frame, glm::ivec2 pixels) {
    const auto& state = frame.state.as<State>();
    subject_ = subject_of(state, frame.camera.seat, subject_);
    const Moment moment{.setup = frame.setup.as<Setup>(),
                        .roster = frame.roster,
                        .state = state,
                        .events = frame.events.as<Event>(),
                        .time_s = frame.time_s,
                        .delta_s = frame.delta_s,
                        .cut = frame.cut,
                        .subject = subject_,
                        .playing = frame.input != nullptr,
                        .preferences = preferences_};
    system_ = moment.setup.system;
    time_s_ = frame.time_s;
    camera_ = cameras_.place(frame.camera, moment, pixels);
    for (int ship = 0; ship < moment.ships(); ++ship) fleet_[ship].update(moment, ship);
    explosions_.update(moment);
    const view::CameraMode mode = frame.camera.mode;
    sketch(moment,
           moment.ship().flying && mode != view::CameraMode::free && mode != view::CameraMode::backdrop);
}

void Picture::sketch(const Moment& moment, bool rides_along) {
    draft_.ships.clear();
    draft_.glows.begin(camera_);
    sketch_dust(rides_along ? moment.ship().velocity : Vec3(0), draft_.glows);
    if (rides_along) sketch_boundary(moment, draft_.glows);
    if (cameras_.piloting()) sketch_forecast(moment, draft_.glows);
    for (int ship = 0; ship < moment.ships(); ++ship) {
        if (ship == subject_ && cameras_.in_cockpit()) {
            fleet_[ship].sketch_cockpit(moment, camera_, draft_);
        } else {
            fleet_[ship].sketch(moment, ship, renderer_.nozzles(design_of(moment, ship)), draft_);
        }
    }
    explosions_.sketch(draft_.glows);
    sketch_torpedoes(moment, draft_.glows);
}

}  // namespace recess::orbit
