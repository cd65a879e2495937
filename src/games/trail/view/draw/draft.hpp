#pragma once

// What one frame shows, as plain data. Making it needs no OpenGL.

#include <glm/mat3x3.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <cstdint>
#include <vector>

#include "core/math.hpp"
#include "gfx/draw/batch.hpp"

namespace recess::trail {

/// The models that everything is put together from. They are drawn in this order, which is roughly from near
/// to far.
enum class Piece : std::uint8_t {
    cube,
    enemy,
    // Those above have faces.
    hat,
    pack,
    spikes,
    rotor,
    puff,
    star,
    scrap,
    chevron,
    ring,
    hole_rim,
    tuft,
    slab,
    block,
    mossy_block,
    far_block,
    hoop,
    storm,
    plaza,
    root,
    lantern,
    flagpole,
    pennant,
    arch,
    flowers,
    toadstools,
    boulder,
    fence,
    tent,
    cottage,
    windmill,
    sails,
    lighthouse,
    waterfall,
    island,
    crag,
    balloon,
    rainbow,
};
inline constexpr std::size_t piece_count = static_cast<std::size_t>(Piece::rainbow) + 1;

/// Each from 0 to 1 unless it says otherwise.
struct Face {
    float shut = 0;
    float gape = 0;
    float anger = 0;   ///< −1 is fright.
    float glance = 0;  ///< From −1 to 1.
};

struct Placement {
    glm::mat3 axes{1};
    Vec3 origin{};
    glm::vec4 tint{1};  ///< As seen on screen. With an alpha under 1 it is seen through.
    Face face;
};

/// Upright, with its front toward `yaw`.
inline glm::mat3 turned(float yaw, const Vec3& scale) {
    const Vec3 front = heading(yaw);
    return {-right_of(front) * scale.x, up * scale.y, front * scale.z};
}

inline glm::mat3 turned(float yaw, float scale = 1) {
    return turned(yaw, Vec3(scale));
}

enum class Cutout : std::uint8_t { lime, cherry, maple, poplar, bush, rose_bush, cloud };
inline constexpr std::uint32_t cloud_kinds = 4;

constexpr Cutout cloud_cutout(std::uint32_t any) {
    return static_cast<Cutout>(static_cast<std::uint32_t>(Cutout::cloud) + any % cloud_kinds);
}

/// A cutout in its place.
struct Standee {
    Cutout cutout = Cutout::lime;
    Vec3 foot{};
    Vec2 size{1};  ///< Its own proportions are kept where both are equal, and then it is that tall.
    float veil = 0;
    float opacity = 1;
    /// How far it tips to face a camera above or below. Half way, a tree is neither squashed nor lying down.
    float lean = 0.5F;
};

struct Draft {
    std::array<std::vector<Placement>, piece_count> solid;
    std::array<std::vector<Placement>, piece_count> faint;
    std::vector<Standee> standees;
    gfx::Batch<gfx::SpriteVertex> shadows;
    gfx::Batch<gfx::SpriteVertex> glows;
    float clear_m = 1;  ///< From the eye to where the haze begins.

    void add(Piece piece, const Placement& placement) {
        (placement.tint.a < 1 ? faint : solid)[static_cast<std::size_t>(piece)].push_back(placement);
    }

    /// A soft patch on the plane through `centre` that `across` and `along` span.
    void add_shadow(const Vec3& centre, const Vec3& across, const Vec3& along, float strength) {
        gfx::add_sprite(shadows, centre + up * 0.015F, across, along, glm::vec4(0.1F, 0.14F, 0.4F, strength),
                        2.2F);
    }

    void clear() {
        for (auto& placements : solid) placements.clear();
        for (auto& placements : faint) placements.clear();
        standees.clear();
        shadows.clear();
        glows.clear();
    }
};

}  // namespace recess::trail
