#include "view/animation/attention.hpp"

namespace recess::view {
namespace {

constexpr float blink_s = 0.16F;
constexpr float eye_range = radians(32);
constexpr Vec2 head_share{0.68F, 0.55F};

Vec2 angles_toward(const Vec3& toward) {
    constexpr float widest = radians(80);
    const float yaw = yaw_of(toward);
    const float visible = smooth_ramp(radians(150), radians(105), std::abs(yaw));
    return Vec2{std::clamp(yaw, -widest, widest), std::clamp(pitch_of(toward), radians(-40), radians(60))} *
           visible;
}

}  // namespace

void Attention::update(const Vec3& toward, float delta_s) {
    const Vec2 angles = angles_toward(toward);
    eyes_.follow(angles + glance_, {.hertz = 10}, delta_s);
    head_.follow(angles * head_share, {.hertz = 2.6F}, delta_s);
    until_blink_s_ -= delta_s;
    if (until_blink_s_ >= -blink_s) return;
    until_blink_s_ = random_.between(1.2F, 4);
    glance_ = {random_.spread(radians(6)), random_.spread(radians(3))};
}

void Attention::reset(const Vec3& toward) {
    eyes_ = {angles_toward(toward)};
    head_ = {eyes_.value * head_share};
}

void Attention::apply(Posture& posture) const {
    posture.stance.head.turn += head_.value.x;
    posture.stance.head.bow -= head_.value.y;
    posture.face.gaze = glm::clamp((eyes_.value - head_.value) / eye_range, -1.0F, 1.0F);
    // Lids drop twice as fast as they rise.
    const float blink =
        smooth_ramp(0, -blink_s / 3, until_blink_s_) * smooth_ramp(-blink_s, -blink_s / 3, until_blink_s_);
    posture.face.lids = mix(posture.face.lids, 1.0F, blink);
}

}  // namespace recess::view
