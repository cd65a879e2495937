#pragma once

#include "core/random.hpp"
#include "games/hoops/view/arena/court_plan.hpp"
#include "gfx/bake/scene.hpp"

namespace recess::hoops {

/// Builds what stands on and just outside the fence of any court.
class Courtside {
public:
    /// `steel` is the fence's colour, as 0xRRGGBB.
    Courtside(gfx::Scene& scene, const CourtPlan& plan, std::uint32_t steel)
        : scene_(scene), plan_(plan), steel_(steel) {}

    /// All round the cage, but for the two walls.
    void add_fences();

    /// The wall at the end that `team` attacks, with belongings left at its foot. Returns its face,
    /// unpainted.
    gfx::Painting add_wall(int team);

    void add_bleachers();

    gfx::Modeller prop_at(const Site& site) { return scene_.add_prop().at(site.position, site.yaw); }

    gfx::Modeller prop_at(const CageSide& side, float right, float back) {
        return prop_at({side.spot(right, back), side.yaw()});
    }

private:
    void add_fence(const CageSide& side, float from, float to);

    gfx::Scene& scene_;
    const CourtPlan& plan_;
    std::uint32_t steel_;
    Random random_;
};

/// A scene with the court's markings and its enclosure, and nothing built or painted yet.
gfx::Scene bare_scene(const Court& court, gfx::Quality quality);

}  // namespace recess::hoops
