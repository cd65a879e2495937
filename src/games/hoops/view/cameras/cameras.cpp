#include "games/hoops/view/cameras/cameras.hpp"

#include <cmath>

#include "games/hoops/view/cameras/framing.hpp"
#include "view/look.hpp"

namespace recess::hoops {
namespace {

constexpr float dash_widening = radians(6);

/// The spot on the floor that the play is about: the ball, drawn toward the basket that it is nearing.
Vec3 centre_of_play(const Moment& moment) {
    const Ball& ball = moment.state.ball;
    const Vec3 spot =
        flat(ball.holder == nobody ? ball.position : moment.state.players[ball.holder].position);
    const Vec3 basket = flat(hoop_of(moment.setup.court, spot.z > 0 ? 0 : 1).ring);
    constexpr float strongest_pull = 0.4F;
    return mix(spot, basket, strongest_pull * smooth_ramp(0, basket.z / 2, spot.z));
}

}  // namespace

gfx::Camera Cameras::place(const view::CameraChoice& choice, const Moment& moment, const Eye& eye) {
    snap_ = moment.cut || choice.mode != mode_ || choice.seat != seat_;
    mode_ = choice.mode;
    seat_ = choice.seat;
    delta_s_ = moment.delta_s;
    held_s_ = snap_ ? 0 : held_s_ + std::abs(delta_s_);

    switch (mode_) {
        case view::CameraMode::first_person: return first_person(moment, eye);
        case view::CameraMode::follow: return follow(moment, seat_);
        case view::CameraMode::broadcast: return broadcast(moment);
        case view::CameraMode::backdrop: return backdrop(moment);
        case view::CameraMode::director: return directed(moment);
        case view::CameraMode::highlight: return highlight(moment, choice.climax->as<State>());
        case view::CameraMode::free: break;
    }
    return choice.free;
}

gfx::Camera Cameras::first_person(const Moment& moment, const Eye& eye) {
    const Player& player = moment.state.players[seat_];
    constexpr float kick_in_s = 0.03F;
    constexpr float kick_out_s = 0.09F;
    const bool dashing = player.dash_ticks > 0;
    dash_kick_ = mix(dash_kick_, dashing ? 1.0F : 0.0F, share(dashing ? kick_in_s : kick_out_s));

    gfx::Camera camera{eye.position, player.input.yaw, player.input.pitch, eye.roll};
    camera.vertical_fov += dash_widening * dash_kick_;
    return camera;
}

gfx::Camera Cameras::follow(const Moment& moment, int seat) {
    constexpr float behind_m = 3.6F;
    constexpr float shoulder_m = 0.6F;
    constexpr float height_m = 2.2F;
    constexpr float gaze_ahead_m = 4;
    constexpr float gaze_height_m = 1.6F;
    constexpr float share_of_jump = 0.6F;

    const Player& player = moment.state.players[seat];
    yaw_ = wrap_angle(yaw_ + wrap_angle(player.input.yaw - yaw_) * share(0.2F));
    track(player.position * Vec3{1, share_of_jump, 1}, 0.03F);
    const Vec3 ahead = heading(yaw_);
    const Vec3 from = subject_ - ahead * behind_m + right_of(ahead) * shoulder_m + up * height_m;
    return camera_looking(inside_cage(moment.setup.court, from),
                          subject_ + ahead * gaze_ahead_m + up * gaze_height_m);
}

/// On a rail along the top of the fence, zooming to keep players the same size.
gfx::Camera Cameras::broadcast(const Moment& moment) {
    constexpr float rail_height_m = 3.6F;
    constexpr float share_of_travel = 0.6F;
    constexpr float gaze_height_m = 1.7F;
    constexpr float framed_height_m = 8;

    const Court& court = moment.setup.court;
    // It tilts up after a high ball, and starts to before the ball gets there.
    const Ball& ball = moment.state.ball;
    const float lift_m = 0.5F * std::max(ball.position.y + 0.4F * ball.velocity.y - rail_height_m, 0.0F);
    track(centre_of_play(moment) + up * lift_m, 0.2F);
    const Vec3 from = inside_cage(court, {court.cage.width, rail_height_m, subject_.z * share_of_travel});
    const Vec3 at = Vec3{subject_.x * share_of_travel, gaze_height_m + subject_.y, subject_.z};
    return camera_fitting(from, at, framed_height_m, moment);
}

/// On a low rail along the touchline, with the play right of the middle. It never cuts and it pans lazily,
/// because someone is reading in front of it.
gfx::Camera Cameras::backdrop(const Moment& moment) {
    constexpr float rail_height_m = 3.1F;
    constexpr float trailing_m = 3;
    constexpr float share_of_travel = 0.7F;
    constexpr float gaze_height_m = 2.1F;
    constexpr float framed_height_m = 9;
    constexpr float right_of_middle = 0.72F;  // In half heights of the picture.

    const Court& court = moment.setup.court;
    track(centre_of_play(moment), 0.14F);
    const Vec3 from =
        inside_cage(court, {-court.cage.width, rail_height_m, subject_.z * share_of_travel - trailing_m});
    const Vec3 at{subject_.x * share_of_travel, gaze_height_m, subject_.z};
    gfx::Camera camera = camera_fitting(from, at, framed_height_m, moment);
    camera.yaw += std::atan(right_of_middle * std::tan(camera.vertical_fov / 2));
    return camera;
}

float Cameras::share(float half_life_s) const {
    return snap_ ? 1 : view::ease_share(half_life_s, delta_s_);
}

void Cameras::track(const Vec3& goal, float half_life_s) {
    lead_ = mix(lead_, goal, share(half_life_s));
    subject_ = mix(subject_, lead_, share(half_life_s));
}

}  // namespace recess::hoops
