#include "games/duel/view/performer.hpp"

#include <utility>

#include "games/duel/rules/body.hpp"
#include "games/duel/rules/moves.hpp"
#include "gfx/people/stock.hpp"
#include "view/animation/emotes.hpp"
#include "view/animation/fall.hpp"
#include "view/animation/signature.hpp"
#include "view/look.hpp"

namespace recess::duel {
namespace {

constexpr float bow_s = 0.95F;
constexpr float flat_out = 0.47F;  // How far through a fall someone is when they lie still.

skeleton::Limb reflected(const skeleton::Limb& limb) {
    const Vec3 flip{-1, 1, 1};
    const skeleton::Quat& turn = limb.rotation;
    return {limb.end * flip, limb.pole * flip, {turn.w, turn.x, -turn.y, -turn.z}};
}

skeleton::Tilt reflected(const skeleton::Tilt& tilt) {
    return {-tilt.turn, tilt.bow, -tilt.lean};
}

/// With left and right exchanged. A fighter on the right leads with the other side, so both face the camera.
skeleton::Stance reflected(const skeleton::Stance& stance) {
    return {.pelvis = stance.pelvis * Vec3(-1, 1, 1),
            .hips = reflected(stance.hips),
            .chest = reflected(stance.chest),
            .head = reflected(stance.head),
            .arms = {reflected(stance.arms[1]), reflected(stance.arms[0])},
            .legs = {reflected(stance.legs[1]), reflected(stance.legs[0])}};
}

gfx::Face expression_of(const Setup& setup, const Fighter& fighter) {
    constexpr gfx::Face gritted{.lids = 0.45F, .brow_frown = 1, .smile = -0.5F, .mouth_open = 0.2F};
    constexpr gfx::Face dazed{
        .lids = 0.5F, .brow_raise = 0.8F, .brow_frown = -0.7F, .smile = -0.4F, .mouth_open = 0.6F};
    if (fighter.act == Act::hurt)
        return is_leg(fighter.hurt_part) ? view::face::shocked : view::face::wincing;
    if (fighter.act == Act::broken) return dazed;
    if (fighter.act == Act::recoil || stage_of(setup, fighter) == Stage::windup) return gritted;
    if (fighter.act == Act::strike) return view::face::fierce;
    if (fighter.health < 25) return view::face::cross;
    return fighter.blocking ? view::face::intent : view::face::keen;
}

/// Whoever was struck trembles for as long as the blow freezes the fight.
float shudder(const Moment& moment, const Fighter& fighter) {
    const bool struck = fighter.act != Act::free && fighter.act != Act::strike && fighter.act_ticks == 0;
    return struck && moment.state.pause_ticks > 0 ? 0.025F * sine(2 * pi * 24 * moment.time_s) : 0;
}

/// A special gathers its light through the wind-up, and whoever is hit flashes.
float glow_of(const Moment& moment, const Fighter& fighter) {
    const Stage stage = stage_of(moment.setup, fighter);
    if (stage == Stage::windup || stage == Stage::swing) {
        return moment.setup.moves[fighter.strike.move].special
                   ? 0.7F * ramp(0, 0.3F, to_seconds(fighter.act_ticks))
                   : 0;
    }
    const bool hit = fighter.act == Act::hurt || fighter.floored();
    return hit ? 0.6F * moment.preferences.shake * ramp(0.08F, 0, to_seconds(fighter.act_ticks)) : 0;
}

}  // namespace

gfx::Outfit fighting_outfit(int look, int team) {
    gfx::Outfit outfit = gfx::stock_outfit(look, team);
    outfit.look.build.leg_extra = 0;
    outfit.look.arm_sleeve = false;
    outfit.kit.cut = gfx::Cut::gi;
    outfit.kit.pattern = gfx::Pattern::lapels;
    outfit.kit.dark = team == 0 ? 0x161C48 : 0x3C1420;
    return outfit;
}

Performer::Performer(int seat, const gfx::Outfit& outfit)
    : seat_(seat),
      rig_(skeleton::make_rig(outfit.look.build.proportions())),
      standing_(rig_, static_cast<float>(seat)),
      attention_(static_cast<std::uint32_t>(seat)) {
    standing_.reset({}, {.footwork = {.half_width = 0.19F}});
}

gfx::Figure Performer::update(const Moment& moment) {
    const Fighter& fighter = moment.state.fighters[seat_];
    const float delta_s = std::abs(moment.delta_s);
    const Role role = role_in(moment);
    const bool changed = std::exchange(role_, role) != role;
    role_age_s_ = changed ? 0 : role_age_s_ + delta_s;
    const float swagger = role == Role::celebrating || role == Role::sulking ? 1 : 0;
    if (moment.cut) {
        facing_ = {fighter.sign()};
        swagger_ = {swagger};
        transition_ = {};
        trail_ = {};
    }

    view::Posture wanted = act_out(moment);
    if (changed && !moment.cut) transition_.start(shown_, wanted, role == Role::falling ? 0.16F : 0.3F);
    if (!moment.cut) wanted.face = view::blend(shown_.face, wanted.face, view::ease_share(0.025F, delta_s));
    shown_ = transition_.apply(wanted, delta_s);

    view::Posture posture = shown_;
    const float facing = facing_.follow(fighter.sign(), {7}, delta_s);
    posture.stance = blend(reflected(posture.stance), posture.stance, facing / 2 + 0.5F);
    if (facing < 0) std::swap(posture.hands[0], posture.hands[1]);
    const float yaw = facing * mix(pi / 2, radians(20), swagger_.follow(swagger, {1.6F}, delta_s));
    const Vec3 feet{fighter.position + Vec2(shudder(moment, fighter), 0), 0};
    const skeleton::Placement root{feet + up * posture.leap.y, skeleton::about(up, yaw)};
    look_at_opponent(moment, root, posture);

    gfx::Figure figure{.body = seat_,
                       .pose = solve(rig_, posture.stance, root),
                       .hands = posture.hands,
                       .face = posture.face,
                       .glow = glow_of(moment, fighter)};
    trail_.apply(figure, delta_s);
    return figure;
}

Performer::Role Performer::role_in(const Moment& moment) const {
    const State& state = moment.state;
    const Fighter& fighter = state.fighters[seat_];
    const float phase_s = to_seconds(state.phase_ticks);
    if (fighter.floored()) return Role::falling;
    if (state.phase == Phase::intro && state.round == 1 && phase_s < bow_s) return Role::bowing;
    const bool judged =
        state.phase == Phase::over || (state.phase == Phase::outro && state.replay_ticks < tick_rate);
    if (!judged || fighter.act != Act::free || fighter.airborne()) return Role::fighting;
    return state.round_winner == seat_ ? Role::celebrating : Role::sulking;
}

view::Posture Performer::act_out(const Moment& moment) const {
    if (role_ == Role::fighting) return fight(moment);
    return role_ == Role::falling ? fall(moment) : stand(moment);
}

view::Posture Performer::fight(const Moment& moment) const {
    const Fighter& fighter = moment.state.fighters[seat_];
    const bool reeling = fighter.act == Act::hurt || fighter.act == Act::broken;
    const gfx::HandShape hand = reeling ? view::hand::drooping : view::hand::fist;
    return {.stance = stance_of(fighter.form),
            .hands = {hand, hand},
            .face = expression_of(moment.setup, fighter)};
}

view::Posture Performer::fall(const Moment& moment) const {
    const Fighter& fighter = moment.state.fighters[seat_];
    const float progress =
        ramp(0, static_cast<float>(fighter.act_length + 1), static_cast<float>(fighter.act_ticks));
    view::Posture posture =
        view::fallen(rig_, fighter.act == Act::out ? std::min(progress, flat_out) : progress);
    // Back on their feet, they can be hit at once, so they must be in their stance by then.
    if (fighter.act == Act::down) {
        posture.stance = blend(posture.stance, stance_of(fighter.form), smooth_ramp(0.8F, 1, progress));
    }
    return posture;
}

view::Posture Performer::stand(const Moment& moment) const {
    constexpr std::array triumphs{view::Emote::fist_pump, view::Emote::flex, view::Emote::jump_for_joy};
    view::Poser poser{.rig = rig_, .body = standing_, .age_s = role_age_s_};
    if (role_ == Role::bowing) {
        const float depth = smooth_ramp(0, 0.4F, to_seconds(moment.state.phase_ticks));
        poser.bend(skeleton::degrees(0, 34, 0) * depth);
        poser.nod(skeleton::degrees(0, 22, 0) * depth);
        poser.arms({{0.7F, -0.6F, 0.45F}, {-0.85F, 0.3F, 0.5F}, {0, -0.3F, -1}}, view::hand::fist);
        poser.posture.face = view::face::intent;
    } else if (role_ == Role::sulking) {
        view::emote(view::Emote::slump, poser);
    } else {
        const view::Emote by_turns = triumphs[(moment.state.round + seat_) % triumphs.size()];
        view::emote(view::signature_move(moment.roster.seats[seat_]).value_or(by_turns), poser);
    }
    return poser.posture;
}

/// The eyes go where the fighter aims, when that is known. The head stays where the rules have it.
void Performer::look_at_opponent(const Moment& moment, const skeleton::Placement& root,
                                 view::Posture& posture) {
    const Fighter& opponent = moment.state.fighters[other(seat_)];
    const Vec2 target = moment.knows_aim(seat_) ? moment.aim_of(seat_)
                                                : opponent.position + Vec2(0, opponent.form.hips.y + 0.7F);
    const Vec3 toward = inverse(root) * Vec3(target, 0) - rig_.joints[skeleton::head] - posture.stance.pelvis;
    attention_.update({0, 0, 1}, std::abs(moment.delta_s));
    attention_.apply(posture);
    if (role_ != Role::fighting) return;
    const float aside = yaw_of(toward) - posture.stance.head.turn;
    posture.face.gaze = glm::clamp(Vec2(aside, pitch_of(toward)) * 1.3F, -0.8F, 0.8F);
}

}  // namespace recess::duel
