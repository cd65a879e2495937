#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/orbit/view/draw/bodies.hpp"
#include "games/orbit/view/draw/draft.hpp"
#include "games/orbit/view/draw/heavens.hpp"
#include "gfx/stage/stage.hpp"

namespace recess::orbit {

/// Draws a system and a draft. It holds nothing of any one match.
class Renderer {
public:
    explicit Renderer(gfx::Quality quality);

    void draw(const System& system, float time_s, const Draft& draft, const gfx::Camera& camera,
              float render_scale);

    std::span<const Nozzle> nozzles(Design design) const {
        return ships_[static_cast<std::size_t>(design)].nozzles;
    }

private:
    struct Part {
        explicit Part(const gfx::Model& model);

        gfx::Mesh mesh;
        std::optional<gfx::Texture> livery;
    };

    struct ShipMeshes {
        std::vector<Part> near;
        std::vector<Part> far;
        std::vector<Nozzle> nozzles;
    };

    void draw_ships(const Draft& draft, const Vec3& sun, const gfx::Viewpoint& view) const;
    void draw_asteroids(const System& system, float time_s, const Vec3& sun,
                        const gfx::Viewpoint& view) const;

    gfx::Stage stage_;
    Heavens heavens_;
    Bodies bodies_;
    gfx::Program plain_{"orbit/hull.glsl"};
    gfx::Program liveried_{"orbit/hull.glsl", gfx::Defines{"LIVERY"}};
    gfx::Program glow_{"orbit/glow.glsl"};
    std::vector<ShipMeshes> ships_;  ///< By Design.
    std::vector<Part> cockpit_;
    std::vector<Part> rocks_;
    gfx::Mesh glows_{gfx::SpriteVertex::layout};
};

}  // namespace recess::orbit
