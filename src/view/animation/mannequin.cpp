#include "view/animation/mannequin.hpp"

#include <utility>

namespace recess::view {
namespace {

constexpr Carriage mannequin_carriage{.footwork = {.half_width = 0.19F, .stagger = -0.03F}};

}  // namespace

Mannequin::Mannequin(const skeleton::Proportions& proportions, std::uint32_t seed)
    : rig_(skeleton::make_rig(proportions)),
      body_(rig_, 5.77F * static_cast<float>(seed % 64)),
      attention_(seed) {
    update({}, {0, 1.6F, 10}, 0);
    placed_ = false;
}

void Mannequin::perform(Emote emote, float duration_s) {
    wanted_ = emote;
    left_s_ = duration_s;
}

void Mannequin::update(const Movement& movement, const Vec3& look_at, float delta_s) {
    if (std::exchange(placed_, true)) {
        body_.update(movement, mannequin_carriage, delta_s);
    } else {
        body_.reset(movement, mannequin_carriage);
        governor_ = {};
        trail_ = {};
    }
    age_s_ += delta_s;
    left_s_ -= delta_s;
    if (left_s_ <= 0) wanted_ = Emote::none;
    pose(look_at, delta_s);
}

void Mannequin::pose(const Vec3& look_at, float delta_s) {
    constexpr float ease_s = 0.32F;
    const bool changed = std::exchange(shown_emote_, wanted_) != wanted_;
    if (changed) age_s_ = 0;
    Poser poser{.rig = rig_, .body = body_, .age_s = age_s_};
    emote(wanted_, poser);
    if (changed) transition_.start(shown_, poser.posture, ease_s);
    shown_ = transition_.apply(poser.posture, delta_s);

    Posture posture = shown_;
    body_.keep_footing(posture.stance, delta_s);
    const skeleton::Placement root = body_.root() * skeleton::Placement{posture.leap};
    attention_.update(inverse(root) * look_at - rig_.joints[skeleton::head] - up * 0.18F, delta_s);
    attention_.apply(posture);
    figure_ = {.pose = governor_.solve(rig_, posture.stance, root, {}, delta_s),
               .hands = posture.hands,
               .face = posture.face};
    trail_.apply(figure_, delta_s);
}

}  // namespace recess::view
