#include "games/duel/rules/form.hpp"

#include "games/duel/rules/body.hpp"
#include "games/duel/rules/moves.hpp"
#include "games/duel/rules/reach.hpp"

namespace recess::duel {
namespace {

constexpr float sole = skeleton::ankle_height;
constexpr float stride_m = 0.72F;

// clang-format off
constexpr Form standing{
    .hips = {0, 0.83F}, .hip_turn = radians(-42), .chest_turn = radians(-40),
    .hip_bow = radians(4), .chest_bow = radians(9), .nod = radians(3),
    .tips = {{{0.1F, 1.22F, 0.47F}, {-0.17F, 1.17F, 0.24F}, {0.09F, sole, 0.28F}, {-0.11F, sole, -0.28F}}}};
constexpr Form crouched{
    .hips = {-0.12F, 0.46F}, .hip_turn = radians(-38), .chest_turn = radians(-34),
    .hip_bow = radians(18), .chest_bow = radians(30), .nod = radians(4),
    .tips = {{{0.1F, 0.82F, 0.47F}, {-0.17F, 0.76F, 0.27F}, {0.09F, sole, 0.28F}, {-0.11F, sole, -0.28F}}}};
constexpr Form tucked{
    .hips = {0, 0.9F}, .hip_turn = radians(-30), .chest_turn = radians(-34),
    .hip_bow = radians(6), .chest_bow = radians(16), .nod = radians(12),
    .tips = {{{0.14F, 1.3F, 0.46F}, {-0.24F, 1.16F, 0.16F}, {0.09F, 0.5F, 0.2F}, {-0.11F, 0.36F, -0.26F}}},
    .flare = {0.2F, 0.3F, 0.3F, 0.6F}};

constexpr Form head_snapped{
    .hips = {-0.02F, 0.85F}, .hip_turn = radians(-42), .chest_turn = radians(-58),
    .hip_bow = radians(-8), .chest_bow = radians(-20), .nod = radians(-36),
    .tips = {{{0.2F, 1.12F, 0.4F}, {-0.36F, 1.0F, 0.0F}, {0.09F, sole + 0.05F, 0.3F}, {-0.11F, sole, -0.34F}}},
    .flare = {0.4F, 0.5F, 0, 0}};
constexpr Form doubled_over{
    .hips = {-0.2F, 0.8F}, .hip_turn = radians(-36), .chest_turn = radians(-26),
    .hip_bow = radians(22), .chest_bow = radians(42), .nod = radians(18),
    .tips = {{{0.16F, 0.78F, 0.3F}, {-0.12F, 0.82F, 0.1F}, {0.09F, sole, 0.2F}, {-0.11F, sole, -0.36F}}},
    .flare = {0.4F, 0.5F, 0, 0}};
constexpr Form buckled{
    .hips = {-0.08F, 0.72F}, .hip_turn = radians(-52), .chest_turn = radians(-30),
    .hip_bow = radians(14), .chest_bow = radians(24), .nod = radians(24),
    .tips = {{{0.3F, 1.12F, 0.42F}, {-0.42F, 1.0F, -0.08F}, {0.09F, 0.3F, 0.0F}, {-0.11F, sole, -0.28F}}},
    .flare = {0.6F, 0.7F, 0.5F, 0}};
constexpr Form flung_open{
    .hips = {-0.06F, 0.8F}, .hip_turn = radians(-48), .chest_turn = radians(-56),
    .hip_bow = radians(-6), .chest_bow = radians(-14), .nod = radians(-14),
    .tips = {{{0.42F, 0.78F, 0.16F}, {-0.36F, 0.72F, -0.3F}, {0.09F, sole, 0.28F}, {-0.11F, sole, -0.32F}}},
    .flare = {0.4F, 0.4F, 0, 0}};
// clang-format on

void move_upper_body(Form& form, Vec2 by) {
    form.hips += by;
    for (const Limb hand : {lead_hand, rear_hand}) form.tips[hand] += Vec3(0, by.y, by.x);
}

/// A foot is down for the first half of its cycle, and slides back under the body exactly as fast as the body
/// goes on, so it stays where it is on the floor.
void add_steps(Form& form, const Fighter& fighter) {
    const float pace = ramp(0.1F, 1.2F, std::abs(fighter.velocity.x));
    for (const Limb foot : {lead_foot, rear_foot}) {
        float cycle = fighter.stride + (foot == rear_foot ? 0.5F : 0.0F);
        if (cycle >= 1) cycle -= 1;
        const float swung = smooth_ramp(0.5F, 1, cycle);
        form.tips[foot].z += pace * stride_m * (0.25F - cycle + swung);
        form.tips[foot].y += pace * 0.36F * swung * (1 - swung);
    }
    move_upper_body(form, {0, -0.035F * pace});
    form.chest_bow += 0.035F * fighter.velocity.x * fighter.sign();
}

void add_dash(Form& form, const Fighter& fighter) {
    const bool forward = fighter.velocity.x * fighter.sign() > 0;
    move_upper_body(form, {forward ? 0.1F : -0.08F, -0.08F});
    form.chest_bow += radians(forward ? 20.0F : -12.0F);
    form.tips[lead_foot] += Vec3(0, forward ? 0.04F : 0.12F, 0.1F);
    form.tips[rear_foot] += Vec3(0, forward ? 0.14F : 0.04F, -0.12F);
    form.flare[rear_foot] = forward ? 0.5F : 0;
}

/// The fists stand one above the other, about the height of the aim, as far as the arms can go.
void add_guard(Form& form, const Fighter& fighter) {
    const float shoulders = form.hips.y + 0.38F;
    const float rise = std::clamp(fighter.to_local(fighter.aim).y - shoulders, -0.5F, 0.36F);
    const float low = ramp(-0.1F, -0.5F, rise);
    form.hips += Vec2(-0.05F - 0.05F * low, -0.02F);
    form.chest_turn = radians(-24);
    form.chest_bow += radians(12) * low;
    form.nod += radians(10);
    form.tips[lead_hand] = {0.04F, shoulders + rise + 0.12F, 0.39F};
    form.tips[rear_hand] = {-0.07F, shoulders + rise - 0.1F + 0.14F * ramp(0, 0.3F, rise), 0.35F};
    form.flare[lead_hand] = form.flare[rear_hand] = 0.35F * low;
}

const Form& flinch_from(Part part) {
    if (part == Part::head || part == Part::neck) return head_snapped;
    return is_leg(part) ? buckled : doubled_over;
}

/// `reeling` is written for someone standing.
Form reel(const Form& ready, const Form& reeling, const Fighter& fighter) {
    Form form = reeling;
    move_upper_body(form, {0, std::min(ready.hips.y - standing.hips.y, 0.0F) * 0.8F});
    const float progress =
        ramp(0, static_cast<float>(fighter.act_length + 1), static_cast<float>(fighter.act_ticks));
    return blend(form, ready, smooth_ramp(fighter.act == Act::broken ? 0.75F : 0.2F, 1, progress));
}

struct Goal {
    Form form;
    float haste = 0.18F;  ///< The share of the way that is covered in a tick.
};

Goal goal_of(const Setup& setup, const Fighter& fighter, int tick) {
    Form form = ready_form(fighter);
    if (fighter.act == Act::strike) {
        const Stage stage = stage_of(setup, fighter);
        return {striking_form(setup, fighter, form), stage == Stage::swing ? 0.6F : 0.22F};
    }
    if (fighter.act == Act::hurt) return {reel(form, flinch_from(fighter.hurt_part), fighter), 0.35F};

    constexpr int bounce_ticks = 72;
    const float bounce = sine(2 * pi * static_cast<float>(tick % bounce_ticks) / bounce_ticks);
    if (fighter.act == Act::broken) {
        form = reel(form, flung_open, fighter);
        form.nod += 0.16F * bounce;
        return {form};
    }
    if (fighter.blocking) add_guard(form, fighter);
    if (fighter.act == Act::dash) {
        add_dash(form, fighter);
    } else if (fighter.act == Act::recoil) {
        move_upper_body(form, {-0.07F, -0.02F});
    } else if (!fighter.airborne()) {
        add_steps(form, fighter);
        move_upper_body(form, {0, (fighter.blocking ? 0.006F : 0.022F) * bounce});
    }
    return {form};
}

}  // namespace

Form blend(const Form& from, const Form& to, float t) {
    Form form{.hips = mix<Vec2>(from.hips, to.hips, t),
              .hip_turn = mix(from.hip_turn, to.hip_turn, t),
              .chest_turn = mix(from.chest_turn, to.chest_turn, t),
              .hip_bow = mix(from.hip_bow, to.hip_bow, t),
              .chest_bow = mix(from.chest_bow, to.chest_bow, t),
              .nod = mix(from.nod, to.nod, t)};
    for (const Limb limb : all_limbs) {
        form.tips[limb] = mix(from.tips[limb], to.tips[limb], t);
        form.flare[limb] = mix(from.flare[limb], to.flare[limb], t);
    }
    return form;
}

Form ready_form(const Fighter& fighter) {
    if (fighter.airborne()) return blend(standing, tucked, smooth_ramp(0, 0.6F, fighter.position.y));
    return fighter.crouching ? crouched : standing;
}

void flinch(Fighter& fighter) {
    fighter.form =
        blend(fighter.form, reel(ready_form(fighter), flinch_from(fighter.hurt_part), fighter), 0.5F);
}

void shape_fighter(const Setup& setup, Fighter& fighter, int tick) {
    fighter.stride += fighter.velocity.x * fighter.sign() * tick_s / stride_m;
    fighter.stride -= std::floor(fighter.stride);

    const Goal goal = goal_of(setup, fighter, tick);
    fighter.form = blend(fighter.form, goal.form, goal.haste);
    if (stage_of(setup, fighter) == Stage::swing) {
        const Limb limb = setup.moves[fighter.strike.move].limb;
        fighter.form.tips[limb] = goal.form.tips[limb];
    } else if (fighter.act == Act::free) {  // Feet that lagged would skate.
        for (const Limb foot : {lead_foot, rear_foot}) {
            fighter.form.tips[foot] = mix(fighter.form.tips[foot], goal.form.tips[foot], 0.35F);
        }
    }
}

}  // namespace recess::duel
