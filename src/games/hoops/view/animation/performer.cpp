#include "games/hoops/view/animation/performer.hpp"

#include "gfx/people/stock.hpp"
#include "physics/shapes.hpp"

namespace recess::hoops {
namespace {

/// From inside, the body stands this far behind the camera, but brings its feet forward to be looked at.
float setback(float pitch) {
    return mix(0.15F, -0.02F, first_person::downward(pitch));
}

float jump_charge(const Setup& setup, const Player& player) {
    if (player.jump_ticks == 0) return 0;
    return mix(0.4F, 1.0F, ramp(0, setup.tuning.jump.charge_s, to_seconds(player.jump_ticks)));
}

/// 1 with room all round, and 0 about to touch someone. The rules keep only upright bodies apart, so two who
/// leant toward each other would be drawn head through head.
float elbow_room(const Moment& moment, int seat) {
    constexpr float warning_s = 0.15F;  // What straightening up takes.
    constexpr float leaning_reach = 0.7F;
    const float touching = 2 * moment.setup.tuning.body.radius;
    const Player& player = moment.state.players[seat];
    float room = 1;
    for (const Player& other : moment.state.players) {
        if (&other == &player || other.down_ticks > 0) continue;
        const Vec3 apart = other.position - player.position;
        const Vec3 soon = apart + flat(other.velocity - player.velocity) * warning_s;
        const float nearest = length(physics::nearest_on_segment(apart, soon, Vec3{}));
        room = std::min(room, smooth_ramp(touching, touching + leaning_reach, nearest));
    }
    return room;
}

OwnEyes viewpoint_of(const Moment& moment, const skeleton::Placement& root) {
    const gfx::Camera& camera = moment.camera;
    constexpr float composed_fov = radians(58);
    // Hands keep to the picture only so far down; beyond that they would be in the chest.
    const float pitch = std::clamp(camera.pitch, radians(-30), radians(70));
    const skeleton::Placement lens{camera.position,
                                   skeleton::rotation_of({.turn = camera.yaw, .bow = -pitch})};
    return {.frame = inverse(root) * lens,
            .pitch = camera.pitch,
            .width = std::tan(camera.vertical_fov / 2) / std::tan(composed_fov / 2),
            .bob = moment.preferences.bob};
}

skeleton::Tilt within_reach(const Vec3& toward) {
    const float yaw = yaw_of(toward);
    const float in_front = smooth_ramp(pi, pi / 2, std::abs(yaw));
    return {.turn = std::clamp(yaw, radians(-65), radians(65)) * in_front,
            .bow = std::clamp(-pitch_of(toward), radians(-65), radians(55))};
}

float shimmer(const Moment& moment, const Player& player) {
    constexpr float pulses_per_s = 2.5F;  // Under the three a second that can harm photosensitive people.
    const float left_s = to_seconds(player.immune_ticks);
    const float fade =
        smooth_ramp(0, 0.25F, std::min(left_s, moment.setup.tuning.knockdown.immune_s - left_s));
    return fade * (0.65F + 0.35F * std::sin(2 * pi * pulses_per_s * moment.time_s));
}

}  // namespace

Performer::Performer(int seat, int look)
    : seat_(seat),
      rig_(skeleton::make_rig(gfx::stock_proportions(look))),
      cues_(seat),
      body_(rig_, 5.77F * static_cast<float>(seat)),
      attention_(static_cast<std::uint32_t>(seat)) {}

gfx::Figure Performer::update(const Moment& moment, bool afresh) {
    const Player& player = moment.state.players[seat_];
    const float delta_s = std::abs(moment.delta_s);
    const bool from_inside = moment.first_person && moment.viewer == seat_;
    afresh = afresh || from_inside != first_person_;
    first_person_ = from_inside;

    const Cue& cue = cues_.read(moment);
    Staging staging = staging_of(cue.act);
    view::Carriage& carriage = staging.carriage;
    carriage.crouch = mix(carriage.crouch, 0.32F, jump_charge(moment.setup, player));
    carriage.lean *= mix(0.15F, 1.0F, elbow_room(moment, seat_));
    if (first_person_) {
        // Leaning would push the chest into the picture, and bent knees hide the feet.
        carriage.lean = 0.1F;
        carriage.crouch *= 0.25F;
    }
    const view::Movement movement = follow(moment, cue, afresh);
    if (afresh) {
        body_.reset(movement, carriage);
    } else if (act_ == Act::down && cue.act != Act::down && moment.delta_s >= 0) {
        body_.stand_up(movement, carriage, shown_.stance);
    } else {
        body_.update(movement, carriage, delta_s);
    }

    const view::Posture wanted = act_out(moment, cue, staging, afresh);
    view::Posture posture = ease(wanted, moment, cue.act, staging.ease_in_s, afresh);
    steady_eye(moment, cue, afresh);
    if (cue.act != Act::down) body_.keep_footing(posture.stance, delta_s);

    const skeleton::Placement root = body_.root() * skeleton::Placement{posture.leap};
    const Vec3 toward = inverse(root) * cue.interest - up * moment.setup.tuning.body.eye_height;
    if (afresh) attention_.reset(toward);
    attention_.update(toward, delta_s);
    attention_.apply(posture);

    skeleton::Shoulders shoulders;
    if (first_person_) shoulders = first_person::shoulders(rig_, posture.stance, viewpoint_of(moment, root));
    if (afresh) {
        governor_ = {};
        trail_ = {};
    }
    grip_ = root * posture.prop;
    gfx::Figure figure{.body = seat_,
                       .pose = governor_.solve(rig_, posture.stance, root, shoulders, delta_s),
                       .hands = posture.hands,
                       .face = posture.face,
                       .glow = shimmer(moment, player),
                       .first_person = first_person_};
    trail_.apply(figure, delta_s);
    return figure;
}

Eye Performer::eye_offset() const {
    return {.position = up * (shown_.leap.y - eye_drop_.value), .roll = eye_roll_.value};
}

/// The body faces where the player looks, but falls in line with the blow and dunks toward the ring.
view::Movement Performer::follow(const Moment& moment, const Cue& cue, bool afresh) {
    const Player& player = moment.state.players[seat_];
    const float delta_s = std::abs(moment.delta_s);
    float yaw = player.input.yaw;
    const bool thrown = cue.act == Act::down && cue.progress < 0.7F;
    const Vec3 facing = flat(cue.fall == view::Fall::forward ? player.velocity : -player.velocity);
    if (thrown) yaw = length(facing) > 1 ? yaw_of(facing) : yaw_.value;
    if (cue.act == Act::dunk) yaw = yaw_of(cue.interest - player.position);
    if (cue.act == Act::slam) yaw = yaw_.value;

    constexpr float recovery_s = 0.6F;
    recovering_s_ = yaw != player.input.yaw ? recovery_s : std::max(recovering_s_ - delta_s, 0.0F);
    const float hertz =
        mix(10.0F, thrown || cue.act == Act::dunk ? 4.5F : 2.2F, ramp(0, recovery_s / 2, recovering_s_));
    if (first_person_ || afresh) yaw_ = {first_person_ ? player.input.yaw : yaw};
    if (!first_person_) view::follow_angle(yaw_, yaw, {.hertz = hertz}, delta_s);

    const Vec3 behind_eye = first_person_ ? heading(yaw_.value) * setback(moment.camera.pitch) : Vec3{};
    return {.position = player.position - behind_eye,
            .velocity = cue.act == Act::down ? Vec3{} : player.velocity,
            .yaw = yaw_.value,
            .grounded = player.grounded};
}

view::Posture Performer::act_out(const Moment& moment, const Cue& cue, const Staging& staging, bool afresh) {
    const skeleton::Placement root = body_.root() * skeleton::Placement{afresh ? Vec3{} : shown_.leap};
    const skeleton::Tilt toward_ball =
        within_reach(inverse(root) * moment.state.ball.position - rig_.joints[skeleton::chest]);
    if (afresh) toward_ball_ = {toward_ball};
    toward_ball_.follow(toward_ball, {.hertz = 5}, std::abs(moment.delta_s));

    Poser poser{{.rig = rig_, .body = body_, .age_s = cue.age_s, .from_inside = first_person_},
                cue,
                moment.setup.tuning.ball.radius,
                toward_ball_.value,
                inverse(body_.root()) * cue.interest,
                std::nullopt};
    poser.posture.prop = poser.collar() + Vec3{0, -0.15F, 0.45F};  // Where a surprise would be caught.
    if (first_person_) {
        poser.viewpoint = viewpoint_of(moment, root);
        first_person::make_room(poser);
    }
    staging.pose(poser);
    if (first_person_ && staging.first_person != nullptr) staging.first_person(poser);
    return poser.posture;
}

view::Posture Performer::ease(const view::Posture& wanted, const Moment& moment, Act act, float ease_in_s,
                              bool afresh) {
    const Player& player = moment.state.players[seat_];
    const float delta_s = std::abs(moment.delta_s);
    const Footing footing = act == Act::down  ? Footing::fallen
                            : player.grounded ? Footing::floor
                                              : Footing::air;
    if (afresh) {
        upper_body_ = {};
        legs_ = {};
    } else {
        if (act != act_) upper_body_.start(shown_, wanted, ease_in_s);
        // Someone who has got up is already standing where the feet will be planted. In reverse, a fall
        // ends in the air.
        const bool got_up = footing_ == Footing::fallen && footing == Footing::floor && moment.delta_s >= 0;
        if (footing != footing_ && !got_up)
            legs_.start(shown_, wanted, footing_ == Footing::air ? 0.07F : 0.16F);
    }
    act_ = act;
    footing_ = footing;
    shown_ = upper_body_.apply(wanted, delta_s);
    shown_.stance.legs = legs_.apply(wanted, delta_s).stance.legs;
    return shown_;
}

/// The eye ignores the stride. It dips with a jump's charge and its landing, and goes down with a fall.
void Performer::steady_eye(const Moment& moment, const Cue& cue, bool afresh) {
    constexpr float charge_dip = 0.11F;
    constexpr float landing_give = 0.35F;  // The share of the fall's speed that the eye keeps.
    constexpr float fallen_roll = radians(6);
    const bool down = cue.act == Act::down;
    const float bob = moment.preferences.bob;
    const float sunk = rig_.joints[skeleton::head].y - trunk_joint(rig_, shown_.stance, skeleton::head).y;
    const float drop =
        down ? 0.8F * sunk : bob * charge_dip * jump_charge(moment.setup, moment.state.players[seat_]);
    const float roll = down ? fallen_roll * ramp(0.2F, 1.2F, sunk) : 0;
    if (afresh) {
        eye_drop_ = {drop};
        eye_roll_ = {roll};
    }
    for (const Event& event : moment.events) {
        const auto* land = std::get_if<Land>(&event);
        if (land != nullptr && land->player == seat_ && !down)
            eye_drop_.velocity += bob * landing_give * land->speed;
    }
    eye_drop_.follow(drop, {.hertz = down ? 9.0F : 3.0F}, std::abs(moment.delta_s));
    eye_roll_.follow(roll, {.hertz = 3}, std::abs(moment.delta_s));
}

}  // namespace recess::hoops
