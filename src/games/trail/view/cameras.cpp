#include "games/trail/view/cameras.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace recess::trail {
namespace {

using view::CameraMode;

/// Any lower, and the cube would hide the cell in front of it.
constexpr Rig level_rig{.elevation = radians(45), .distance = 7.3F, .tilt = 0.27F};
constexpr Rig overhead_rig{.elevation = radians(88), .distance = 11, .tilt = 0.27F};
/// A climb faces the camera, which need only stand back. From overhead it would seem flat.
constexpr Rig climbing_rig{.elevation = radians(57), .distance = 12.5F, .tilt = 0.27F};
constexpr int rows_of_a_climb = 5;

Rig between(const Rig& from, const Rig& to, float t) {
    return {from.yaw + wrap_angle(to.yaw - from.yaw) * t, mix(from.elevation, to.elevation, t),
            mix(from.distance, to.distance, t), mix(from.tilt, to.tilt, t)};
}

Vec3 eye_of(const Vec3& pivot, const Rig& rig) {
    return pivot - look_direction(rig.yaw, -rig.elevation) * rig.distance;
}

const Row& row_at(const Level& level, int index) {
    return level.rows[std::clamp(index, 0, level.last_row())];
}

/// Whether the coming rows are in the picture, each seen over the step before it and not edge on.
bool shows_the_stairs(const Level& level, int index, const Rig& rig) {
    constexpr int rows = 8;
    constexpr float out_of_reach_m = 2.5F;
    const Vec3 eye = eye_of(level.rows[index].centre, rig);
    for (int next = index; next <= std::min(index + rows, level.last_row()); ++next) {
        const Row& row = level.rows[next];
        if (row.ground == Ground::shaft) break;
        // The top of a long climb can wait.
        if (next > index + rows_of_a_climb && row.centre.y > level.rows[index].centre.y + out_of_reach_m)
            break;
        const Vec3 sight = eye - row.centre;
        const float drop = row_at(level, next - 1).centre.y - row.centre.y;
        if (sight.y < std::max(0.26F, 2.8F * drop) * length(flat(sight))) return false;
        if (rig.elevation - pitch_of(sight) > radians(39)) return false;
    }
    return true;
}

/// The nearest rig that shows the stairs, on the way from the level one to `farthest`.
std::optional<Rig> rig_toward(const Rig& farthest, const Level& level, int index, float least_rise) {
    constexpr int steps = 16;
    for (int notch = 0; notch <= steps; ++notch) {
        Rig rig = between(level_rig, farthest, mix(least_rise, 1.0F, static_cast<float>(notch) / steps));
        rig.yaw = level.rows[index].yaw;
        if (shows_the_stairs(level, index, rig)) return rig;
    }
    return std::nullopt;
}

Rig rig_for_row(const Level& level, int index, float least_rise) {
    index = std::clamp(index, 0, level.last_row());
    const Row& row = level.rows[index];
    if (row.ground == Ground::shaft) return {row.yaw, radians(28) - row.pitch, 4.2F + 3 * least_rise, 0.11F};
    if (least_rise == 0 && row_at(level, index + rows_of_a_climb).centre.y > row.centre.y) {
        if (const auto rig = rig_toward(climbing_rig, level, index, 0)) return *rig;
    }
    Rig overhead = overhead_rig;
    overhead.yaw = row.yaw;
    return rig_toward(overhead, level, index, least_rise).value_or(overhead);
}

/// It starts each turn a little early, since it takes time to swing, but not while there is dodging to do.
Rig chase_rig(const Moment& moment) {
    const Level& level = moment.level();
    const int index = moment.racer().cell.row;
    const float least_rise = moment.preferences.third_person ? 0.55F : 0;
    const Rig here = rig_for_row(level, index, least_rise);
    if (level.rows[index].ground == Ground::shaft) return here;
    const Rig soon =
        between(rig_for_row(level, index + 1, least_rise), rig_for_row(level, index + 2, least_rise), 0.5F);
    Rig rig = between(here, soon, 0.6F);
    // It comes down from over a stair only when that is done with, and never goes under the floor.
    const bool stair = level.rows[index].ground == Ground::road;
    const Rig before = rig_for_row(level, index - 1, least_rise);
    rig.elevation = std::max(rig.elevation, stair ? std::max(here.elevation, before.elevation) : radians(14));
    if (stair) rig.distance = std::max({rig.distance, here.distance, before.distance});
    return rig;
}

/// An angle for watching. Its yaw is from the way that the racer is going.
struct Angle {
    Rig rig;
    float drift = 0;  ///< Radians a second, to and fro.
};

constexpr Angle broadcast_angle{{radians(38), radians(30), 13, 0.12F}, 0.1F};
constexpr Angle backdrop_angle{{radians(165), radians(14), 10, 0.2F}, 0.2F};
constexpr Angle highlight_angle{{radians(128), radians(24), 6, 0.05F}, 0.15F};
constexpr Rig podium_rig{0, radians(17), 8.4F, 0.24F};
constexpr std::array director_angles{broadcast_angle, Angle{{radians(-145), radians(24), 7.5F, 0.08F}, 0.2F},
                                     Angle{{radians(-22), radians(34), 8, 0.22F}, 0.1F},
                                     Angle{{radians(95), radians(27), 11, 0.08F}, 0.15F}};

int director_shot(float time_s) {
    constexpr float shot_s = 4.5F;
    return static_cast<int>(std::max(time_s, 0.0F) / shot_s) % static_cast<int>(director_angles.size());
}

Rig rig_for(CameraMode mode, const Moment& moment) {
    const Row& row = moment.level().rows[moment.racer().cell.row];
    const bool finished = moment.racer().act == Act::finished;
    const auto from = [&](const Angle& angle) {
        Rig rig = angle.rig;
        // The finish is seen through its arch.
        rig.yaw = row.yaw + (finished ? 0.15F * rig.yaw : rig.yaw) + angle.drift * sine(0.4F * moment.time_s);
        return rig;
    };
    switch (mode) {
        case CameraMode::broadcast: return from(broadcast_angle);
        case CameraMode::backdrop: return from(backdrop_angle);
        case CameraMode::highlight: return from(highlight_angle);
        case CameraMode::director: return from(director_angles[director_shot(moment.time_s)]);
        default: return finished ? from({podium_rig, 0.12F}) : chase_rig(moment);
    }
}

/// Nearer the middle of the road than the racer is, so that a sidestep shows as one. In a shaft it keeps
/// more nearly in line, to look past the cube at what that will meet.
Vec3 pivot_of(const Moment& moment) {
    const Racer& racer = moment.racer();
    const Row& row = moment.level().rows[racer.cell.row];
    const Axes axes = axes_of(row);
    const Spot spot = spot_of(moment.setup, racer);
    return racer.position -
           (axes.right * spot.y + axes.above * spot.z) * (row.ground == Ground::shaft ? 0.25F : 0.5F);
}

}  // namespace

void Cameras::follow(const Vec3& pivot, const Rig& rig, bool jump, float delta_s) {
    const Vec3 boom{rig.elevation, rig.distance, rig.tilt};
    if (jump) {
        pivot_ = {pivot};
        yaw_ = {rig.yaw};
        boom_ = {boom};
    }
    pivot_.follow(pivot, {1.7F}, delta_s);
    view::follow_angle(yaw_, rig.yaw, {1.45F}, delta_s);
    // It is quick to draw back for what is coming, and slow to return.
    boom_.follow(boom, {boom.y > boom_.value.y ? 2.2F : 1.3F}, delta_s);
}

gfx::Camera Cameras::place(const view::CameraChoice& choice, const Moment& moment, glm::ivec2 pixels) {
    const CameraMode mode = choice.mode;
    const std::array scene{static_cast<int>(mode), moment.playing || choice.seat >= 0 ? moment.subject : 0,
                           moment.racer().setbacks,
                           mode == CameraMode::director ? director_shot(moment.time_s) : 0};
    const Vec3 pivot = pivot_of(moment);
    constexpr float too_far_to_glide_m = 14;
    const bool jump = std::exchange(scene_, scene) != scene || moment.cut ||
                      length(pivot - pivot_.value) > too_far_to_glide_m;
    follow(pivot, rig_for(mode, moment), jump, std::abs(moment.delta_s));

    shake_.advance(moment.delta_s);
    for (const Event& event : moment.events) {
        const auto* caught = std::get_if<Caught>(&event);
        if (caught != nullptr && caught->racer == moment.subject) shake_.hit(0.8F);
    }

    gfx::Camera camera = view::comfortable({.yaw = yaw_.value}, mode, shake_, moment.preferences);
    const float usual_lens = gfx::Camera{}.vertical_fov;
    // A narrow lens stands farther back, to show as much.
    const float retreat = std::max(1.0F, std::tan(usual_lens / 2) / std::tan(camera.vertical_fov / 2));
    const Rig rig{yaw_.value, boom_.value.x, boom_.value.y * retreat, boom_.value.z};
    camera.position = eye_of(pivot_.value, rig);
    camera.pitch += rig.tilt * std::min(camera.vertical_fov, usual_lens) - rig.elevation;
    if (mode == CameraMode::backdrop) camera.position -= right_of(heading(rig.yaw)) * 3.4F;
    if (mode == CameraMode::free) camera = choice.free;
    camera.pixels = pixels;
    return camera;
}

}  // namespace recess::trail
