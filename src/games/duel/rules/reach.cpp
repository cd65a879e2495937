#include "games/duel/rules/reach.hpp"

#include "games/duel/rules/body.hpp"
#include "games/duel/rules/form.hpp"
#include "games/duel/rules/moves.hpp"

namespace recess::duel {
namespace {

constexpr float least_ahead = 0.2F;
/// By Path, ahead and up. A limb with reach to spare goes on through its target, after an opponent who is
/// sliding back.
constexpr std::array<Vec2, 4> follow_throughs{{{0.25F, 0}, {0.25F, 0}, {0.1F, 0.5F}, {0.2F, -0.3F}}};

constexpr Limb partner(Limb limb) {
    return static_cast<Limb>(limb ^ 1U);
}

constexpr float outward(Limb limb) {
    return limb % 2 == 0 ? 1.0F : -1.0F;
}

/// `target` is ahead and up, as in all that follows.
void throw_punch(Form& form, const Move& move, Vec2 target) {
    const bool lead = move.limb == lead_hand;
    const Vec2 from_shoulders = target - Vec2(0, form.hips.y + 0.4F);
    const float stretch = ramp(0.75F, mix(0.95F, 1.17F, move.spine), length(from_shoulders));
    const float stoop = ramp(-0.1F, -0.8F, from_shoulders.y) * move.spine;
    const float arch = ramp(0.2F, 0.8F, from_shoulders.y) * move.spine;
    const float shift = stretch * mix(0.1F, 0.22F, move.spine);
    form.hips += Vec2(shift, 0.05F * arch - 0.25F * shift - 0.3F * stoop * (form.hips.y - 0.4F));
    form.hip_turn = radians(lead ? -52.0F : 0.0F);
    form.chest_turn = radians(lead ? -72.0F : 36.0F);
    form.hip_bow += radians(10) * move.spine * stretch + radians(16) * stoop;
    form.chest_bow += radians(18) * move.spine * stretch + radians(26) * stoop - radians(26) * arch;
    form.tips[lead_foot].z += 0.7F * shift;
    form.tips[rear_foot] += Vec3(0, 0.12F * shift, 0.4F * shift);
    form.flare[rear_foot] += 0.25F * move.spine * stretch;
    form.flare[move.limb] = move.path == Path::hook ? 1 : 0;
    const Limb spare = partner(move.limb);
    form.tips[spare] = root_of(form, spare) + Vec3(0, -0.04F, 0.24F);
}

/// The trunk leans away to let the leg rise, over the other foot.
void throw_kick(Form& form, const Move& move, Vec2 target, bool airborne) {
    const bool lead = move.limb == lead_foot;
    const Vec2 from_hips = target - Vec2(0, form.hips.y);
    const float height = ramp(-0.5F, 0.7F, from_hips.y);
    const float shift = std::clamp(length(from_hips) - 0.84F, -0.1F, mix(0.2F, 0.32F, move.spine));
    form.hips += Vec2(shift, 0.08F * height);
    form.hip_turn = radians(lead ? -66.0F : 30.0F);
    form.chest_turn = radians(lead ? -62.0F : -6.0F);
    form.hip_bow = radians(-8) - mix(radians(22), radians(36), move.spine) * height;
    form.chest_bow = 0.85F * form.hip_bow;
    form.nod = radians(6);
    form.flare[move.limb] = 1;
    if (!airborne) form.tips[partner(move.limb)].z = form.hips.x - (lead ? 0.2F : 0.04F);
    form.tips[lead_hand] = root_of(form, lead_hand) + Vec3(0, 0, 0.3F);
    form.tips[rear_hand] =
        root_of(form, rear_hand) + (lead ? Vec3(-0.1F, -0.14F, 0.2F) : Vec3(-0.2F, -0.3F, -0.38F));
    form.flare[rear_hand] = lead ? 0.2F : 0.7F;
}

Form extended_form(const Move& move, const Fighter& fighter, const Form& ready, Vec2 aim) {
    Vec2 target = fighter.to_local(aim);
    target = {std::max(target.x, least_ahead), std::max(target.y, 0.06F - fighter.position.y)};
    Form form = ready;
    if (is_foot(move.limb)) {
        throw_kick(form, move, target, fighter.airborne());
    } else {
        throw_punch(form, move, target);
    }
    // The limb's root is beside the plane, so its reach within the plane is a little under its length.
    const Vec3 root = root_of(form, move.limb);
    const Vec3 centre{0, root.y, root.z};
    const float radius = std::sqrt(square(length_of(move.limb)) - square(root.x));
    form.tips[move.limb] = centre + limit_length(Vec3(0, target.y, target.x) - centre, radius);
    return form;
}

/// By Path: where a tip waits, from the limb's root, and how far its way bows out. Each is outward, up,
/// ahead.
struct Arc {
    Vec3 start{};
    Vec3 bow{};
};

Arc arc_of(const Move& move) {
    constexpr std::array<Arc, 4> punches{{{{0.04F, -0.08F, 0.15F}, {}},
                                          {{0.34F, 0.1F, -0.12F}, {0.2F, 0.1F, 0.08F}},
                                          {{0.08F, -0.44F, 0.06F}, {0, -0.16F, 0.07F}},
                                          {{0.1F, 0.46F, -0.1F}, {0, 0.2F, 0.12F}}}};
    constexpr std::array<Arc, 4> kicks{{{{0, -0.4F, 0.16F}, {}},
                                        {{0.2F, -0.36F, -0.34F}, {0.36F, 0.08F, 0}},
                                        {{0, -0.62F, -0.3F}, {0, -0.16F, 0.16F}},
                                        {{0.06F, 0.78F, 0.34F}, {0, 0.12F, 0.2F}}}};
    Arc arc = (is_foot(move.limb) ? kicks : punches)[static_cast<int>(move.path)];
    arc.start.x *= outward(move.limb);
    arc.bow.x *= outward(move.limb);
    return arc;
}

/// A punch coils away from its target. A kick is already on one leg.
Form coiled_form(const Move& move, const Form& ready, const Form& extended) {
    Form form = blend(ready, extended, is_foot(move.limb) ? 0.45F : 0);
    if (is_foot(move.limb)) {
        form.hips.x = ready.hips.x - 0.06F;
        form.tips[partner(move.limb)] = extended.tips[partner(move.limb)];
        form.flare[move.limb] = 0.8F;
    } else {
        const float coil = mix(0.6F, 1.0F, move.spine);
        form.hips -= Vec2(0.1F, move.path == Path::rising ? 0.16F : 0.05F) * coil;
        form.chest_turn += radians(38) * coil * outward(move.limb);
        form.hip_turn += radians(14) * coil * outward(move.limb);
        form.chest_bow += radians(move.path == Path::rising ? 14.0F : -12.0F) * coil;
        form.flare[move.limb] = move.path == Path::hook ? 1 : 0.3F * move.spine;
    }
    Vec3& tip = form.tips[move.limb];
    tip = root_of(form, move.limb) + arc_of(move).start;
    tip.y = std::max(tip.y, 0.2F);
    return form;
}

}  // namespace

Form striking_form(const Setup& setup, const Fighter& fighter, const Form& ready) {
    const Move& move = setup.moves[fighter.strike.move];
    const Timing timing = timing_of(setup, move);
    const auto share = [&](int from, int to) {
        return ramp(static_cast<float>(from), static_cast<float>(to), static_cast<float>(fighter.act_ticks));
    };
    const Vec2 beyond = follow_throughs[static_cast<int>(move.path)] * Vec2(fighter.sign(), 1) *
                        share(timing.extended, timing.spent);
    const Form extended = extended_form(move, fighter, ready, fighter.strike.target + beyond);
    const Stage stage = stage_of(setup, fighter);
    if (stage == Stage::recovery) {
        const Form& from = fighter.strike.contact == Contact::blocked ? fighter.form : extended;
        return blend(from, ready, smooth_ramp(0.05F, 0.8F, share(timing.spent, timing.end)));
    }
    const Form coiled = coiled_form(move, ready, extended);
    if (stage == Stage::windup) return blend(coiled, ready, 0.45F * square(1 - share(0, timing.release)));

    const float t = share(timing.release, timing.extended);
    Form form = blend(coiled, extended, t * (2 - t));
    // The weight comes last, so the limb is all but straight when it meets a body, short of its target.
    form.hips.x = mix(coiled.hips.x, extended.hips.x, t * t * t);
    form.tips[move.limb] =
        mix(coiled.tips[move.limb], extended.tips[move.limb], t) + arc_of(move).bow * (4 * t * (1 - t));
    return form;
}

Vec2 strike_end(const Move& move, const Fighter& fighter, Vec2 target) {
    return fighter.to_plane(extended_form(move, fighter, ready_form(fighter), target).tips[move.limb]);
}

}  // namespace recess::duel
