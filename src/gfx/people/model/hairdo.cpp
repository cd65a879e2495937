#include "gfx/people/model/hairdo.hpp"

#include "core/random.hpp"
#include "gfx/people/model/skull.hpp"

namespace recess::gfx::people {
namespace {

/// One of `count` directions spread evenly from straight up to straight down, on a golden spiral.
Vec3 spiral_direction(int index, int count) {
    constexpr float golden_angle = 2.399963F;
    const float y = 1 - (2 * static_cast<float>(index) + 1) / static_cast<float>(count);
    return heading(golden_angle * static_cast<float>(index)) * std::sqrt(1 - y * y) + up * y;
}

Vec3 jitter(Random& random, float reach) {
    return Vec3{random.spread(reach), random.spread(reach), random.spread(reach)};  // Braces fix the order.
}

void grow_afro(Hairdo& hair) {
    hair.puffs.emplace_back(sdf::Ellipsoid{{0, 0.15F, -0.05F}, {0.2F, 0.15F, 0.19F}}, 110, 0.044F);
    hair.sway = 0.15F;
}

void grow_buns(Hairdo& hair) {
    hair.combed = true;
    for (const float side : {-1.0F, 1.0F}) {
        const Vec3 bun{0.158F * side, 0.19F, -0.04F};
        const Vec3 outward = direction_of(bun - cranium.center);
        hair.puffs.emplace_back(sdf::Ellipsoid{bun, Vec3(0.078F)}, 36, 0.032F);
        hair.ties.push_back({cranium.center + outward * 0.182F, outward, 0.082F, 0.017F});
    }
    hair.sway = 0.35F;
}

void grow_ponytail(Hairdo& hair) {
    hair.combed = true;
    // A fringe swept to both sides from a parting on the left.
    hair.locks = {
        {{{0.04F, 0.175F, 0.11F}, 0.03F},
         {{-0.07F, 0.17F, 0.2F}, 0.052F},
         {{-0.155F, 0.03F, 0.085F}, 0.009F}},
        {{{0.04F, 0.185F, 0.07F}, 0.03F}, {{-0.12F, 0.2F, 0.13F}, 0.048F}, {{-0.172F, 0.04F, 0.03F}, 0.012F}},
        {{{0.03F, 0.165F, 0.13F}, 0.025F},
         {{-0.01F, 0.14F, 0.19F}, 0.034F},
         {{-0.085F, 0.094F, 0.148F}, 0.007F}},
        {{{0.05F, 0.17F, 0.115F}, 0.026F}, {{0.14F, 0.15F, 0.15F}, 0.04F}, {{0.162F, 0.01F, 0.07F}, 0.008F}},
        {{{0.05F, 0.185F, 0.06F}, 0.026F},
         {{0.16F, 0.18F, 0.08F}, 0.036F},
         {{0.17F, 0.06F, -0.02F}, 0.014F}}};
    constexpr int strands = 5;
    Random random;
    for (int i = 0; i < strands; ++i) {
        const float angle = 2 * pi * static_cast<float>(i) / strands;
        const Vec3 fan{cosine(angle), sine(angle), 0};
        hair.locks.push_back({{{0, 0.17F, -0.13F}, 0.028F},
                              {Vec3{0, 0.35F, -0.32F} + fan * 0.055F, 0.088F},
                              {Vec3{0, 0.02F, -0.39F} + fan * 0.07F + jitter(random, 0.03F), 0.008F}});
    }
    hair.ties.push_back({{0, 0.2F, -0.16F}, direction_of({0, 1, -1}), 0.047F, 0.019F});
    hair.sway = 1;
}

void grow_twists(Hairdo& hair) {
    hair.cap_thickness = 0.01F;
    constexpr int twists = 24;
    constexpr int on_whole_head = 110;
    constexpr float radius = 0.0215F;
    Random random;
    for (int i = 0; i < twists; ++i) {
        const Vec3 outward = spiral_direction(i, on_whole_head);
        const Vec3 root = outward * 0.16F + up * 0.025F;
        const Vec3 flop = flat(outward) + Vec3{0, 0, 0.05F};
        const Vec3 tip = root + outward * 0.07F + flop * 0.1F + up * (0.08F - 0.09F * length(flop));
        hair.locks.push_back({{root, radius},
                              {root + outward * 0.1F + flop * 0.02F + up * 0.03F, radius},
                              {tip + jitter(random, 0.012F), radius}});
    }
    hair.sway = 0.6F;
}

/// `count` copies of a lock side by side across the head, the outer ones lower, farther back and leaning out.
void grow_row(Hairdo& hair, int count, float spacing, const std::array<sdf::Sphere, 3>& middle_lock) {
    for (int i = 0; i < count; ++i) {
        const float x = (static_cast<float>(i) - static_cast<float>(count - 1) / 2) * spacing;
        const Vec3 fall = Vec3{0, -0.6F, -0.45F} * std::abs(x);
        auto [root, bend, tip] = middle_lock;
        root.center += Vec3{0.8F * x, 0, 0} + fall * 0.3F;
        bend.center += Vec3{x, 0, 0} + fall * 0.5F;
        tip.center += Vec3{1.3F * x, 0, 0} + fall;
        hair.locks.emplace_back(root, bend, tip);
    }
}

void grow_spikes(Hairdo& hair) {
    constexpr float point = 0.006F;
    grow_row(hair, 5, 0.052F,
             {{{{0, 0.16F, 0.03F}, 0.04F}, {{0, 0.135F, 0.21F}, 0.06F}, {{-0.035F, 0.275F, 0.235F}, point}}});
    grow_row(
        hair, 4, 0.06F,
        {{{{0, 0.155F, -0.03F}, 0.045F}, {{0, 0.21F, 0.1F}, 0.055F}, {{-0.03F, 0.335F, 0.115F}, point}}});
    grow_row(
        hair, 3, 0.07F,
        {{{{0, 0.125F, -0.08F}, 0.05F}, {{0, 0.22F, -0.03F}, 0.052F}, {{-0.02F, 0.31F, -0.03F}, point}}});
    constexpr int round_the_back = 9;
    for (int i = 0; i < round_the_back; ++i) {
        const Vec3 outward = heading(radians(84 + 24 * static_cast<float>(i)));
        const Vec3 tip{0, i % 2 == 0 ? 0.075F : 0.125F, -0.055F};
        hair.locks.push_back({{outward * 0.09F + up * 0.15F, 0.04F},
                              {outward * 0.175F + up * 0.12F, 0.042F},
                              {outward * 0.205F + tip, point}});
    }
    hair.sway = 0.25F;
}

/// One big wave that rises from the forehead and breaks to the side.
void grow_quiff(Hairdo& hair) {
    grow_row(hair, 4, 0.052F,
             {{{{0.01F, 0.135F, 0.09F}, 0.036F},
               {{0.03F, 0.225F, 0.27F}, 0.075F},
               {{-0.075F, 0.3F, 0.11F}, 0.009F}}});
    grow_row(hair, 4, 0.058F,
             {{{{0.01F, 0.165F, 0.07F}, 0.04F},
               {{0.01F, 0.275F, 0.04F}, 0.062F},
               {{-0.05F, 0.245F, -0.11F}, 0.009F}}});
    grow_row(
        hair, 3, 0.07F,
        {{{{0, 0.17F, -0.02F}, 0.04F}, {{0, 0.205F, -0.15F}, 0.055F}, {{-0.015F, 0.115F, -0.22F}, 0.009F}}});
    hair.sway = 0.3F;
}

/// A knot on the crown, and long braids from a centre parting down to the shoulders.
void grow_braids(Hairdo& hair) {
    hair.combed = true;
    constexpr int braids = 11;
    constexpr float radius = 0.027F;
    Random random;
    for (int i = 0; i < braids; ++i) {
        const Vec3 outward = heading(radians(100 + 16 * static_cast<float>(i)));
        hair.locks.push_back(
            {{outward * 0.08F + up * 0.165F, radius},
             {outward * 0.24F + up * 0.13F, radius * 1.2F},
             {outward * 0.215F + Vec3{0, -0.2F, -0.02F} + jitter(random, 0.018F), radius * 0.75F}});
    }
    for (const float side : {-1.0F, 1.0F}) {
        hair.locks.push_back({{{0.015F * side, 0.15F, 0.115F}, radius},
                              {{0.16F * side, 0.16F, 0.13F}, radius * 1.2F},
                              {{0.178F * side, 0.02F, 0.02F}, radius * 0.8F}});
    }
    hair.puffs.emplace_back(sdf::Ellipsoid{{0, 0.275F, -0.04F}, {0.066F, 0.052F, 0.066F}}, 22, 0.033F);
    hair.ties.push_back({{0, 0.208F, -0.032F}, direction_of({0, 1, -0.12F}), 0.06F, 0.019F});
    hair.sway = 0.9F;
    hair.crown_sway = 0.25F;
}

/// A round bob that flicks out at the jaw, with a blunt fringe and a sprout on the crown.
void grow_bob(Hairdo& hair) {
    constexpr int round_the_head = 12;
    for (int i = 0; i < round_the_head; ++i) {
        const Vec3 outward = heading(radians(70 + 20 * static_cast<float>(i)));
        hair.locks.push_back({{outward * 0.05F + up * 0.17F, 0.035F},
                              {outward * 0.2F + up * 0.16F, 0.07F},
                              {outward * 0.205F - up * 0.1F, 0.022F}});
    }
    constexpr int fringe = 5;
    for (int i = 0; i < fringe; ++i) {
        const Vec3 outward = heading(radians(-44 + 22 * static_cast<float>(i)));
        hair.locks.push_back({{outward * 0.04F + up * 0.175F, 0.03F},
                              {outward * 0.15F + up * 0.185F, 0.055F},
                              {outward * 0.163F + up * 0.102F, 0.018F}});
    }
    hair.locks.push_back(
        {{{0, 0.19F, -0.02F}, 0.016F}, {{0, 0.33F, -0.03F}, 0.03F}, {{0.09F, 0.3F, 0.03F}, 0.006F}});
    hair.sway = 0.55F;
}

}  // namespace

Lock::Lock(const sdf::Sphere& root, const sdf::Sphere& bend, const sdf::Sphere& tip) {
    const auto at = [&](std::size_t step) {
        const float t = static_cast<float>(step) / static_cast<float>(links_.size());
        return sdf::Sphere{mix(mix(root.center, bend.center, t), mix(bend.center, tip.center, t), t),
                           mix(mix(root.radius, bend.radius, t), mix(bend.radius, tip.radius, t), t)};
    };
    bound_ = {(root.center + bend.center + tip.center) / 3.0F, 0};
    for (std::size_t i = 0; i <= links_.size(); ++i) {
        const sdf::Sphere from = at(i);
        const sdf::Sphere to = at(i + 1);
        if (i < links_.size()) links_[i] = {from.center, to.center, from.radius, to.radius};
        bound_.radius = std::max(bound_.radius, length(from.center - bound_.center) + from.radius);
    }
}

float Lock::operator()(const Vec3& p) const {
    float distance = sdf::nowhere;
    for (const sdf::Capsule& link : links_) distance = std::min(distance, link(p));
    return distance;
}

Puff::Puff(const sdf::Ellipsoid& core, int curl_count, float curl_radius)
    : core_(core), curl_radius_(curl_radius) {
    Random random;
    for (int i = 0; i < curl_count; ++i) {
        const Vec3 center =
            core.center + (spiral_direction(i, curl_count) + jitter(random, 0.025F)) * core.radii;
        curls_.push_back({center, curl_radius * random.between(0.92F, 1.08F)});
    }
}

float Puff::operator()(const Vec3& p) const {
    float distance = core_(p);
    if (std::abs(distance) > 2 * curl_radius_) return distance - curl_radius_;
    const float reach_squared = square(std::max(distance, 0.0F) + 1.4F * curl_radius_);
    for (const sdf::Sphere& curl : curls_) {
        const Vec3 offset = p - curl.center;
        if (dot(offset, offset) < reach_squared) distance = sdf::blend(distance, curl(p), 0.007F);
    }
    return distance;
}

Hairdo::Hairdo(HairStyle style) {
    switch (style) {
        case HairStyle::cropped: cap_thickness = 0.01F; break;
        case HairStyle::afro: grow_afro(*this); break;
        case HairStyle::ponytail: grow_ponytail(*this); break;
        case HairStyle::buns: grow_buns(*this); break;
        case HairStyle::twists: grow_twists(*this); break;
        case HairStyle::spikes: grow_spikes(*this); break;
        case HairStyle::quiff: grow_quiff(*this); break;
        case HairStyle::braids: grow_braids(*this); break;
        case HairStyle::bob: grow_bob(*this); break;
    }
}

float Hairdo::operator()(const Vec3& p) const {
    float cap = cranium(p) - cap_thickness;
    if (combed) cap += 0.0035F * std::abs(sine(7 * arctangent(p.x, p.y + 0.3F * p.z - 0.06F)));
    float hair = sdf::intersect(cap, hairline(p), 0.01F);
    // Curls stay above a plane that tilts back from the forehead.
    const float brow_plane = 0.075F + 0.42F * p.z - p.y;
    for (const Puff& puff : puffs)
        hair = sdf::blend(hair, sdf::intersect(puff(p), brow_plane, 0.03F), 0.015F);
    constexpr float lock_blend = 0.008F;
    for (const Lock& lock : locks) {
        if (lock.bound()(p) < hair + lock_blend) hair = sdf::blend(hair, lock(p), lock_blend);
    }
    return hair;
}

}  // namespace recess::gfx::people
