#pragma once

#include <vector>

#include "games/trail/view/moment.hpp"
#include "games/trail/view/world/fixtures.hpp"
#include "gfx/draw/brushes.hpp"

namespace recess::trail {

/// A level and its scenery. Whatever comes between the camera and a racer's next cells shrinks away, be it a
/// tree or another road, and grows back afterwards.
class World {
public:
    explicit World(const Setup& setup);

    void clear_the_view(const Moment& moment, const Vec3& eye);
    void restore();

    /// From 0, out of the way, to 1.
    float presence_of(int row) const { return rows_[row]; }

    void sketch(const Moment& moment, const gfx::Viewpoint& view, Draft& draft) const;

private:
    void sketch_fixture(const Moment& moment, const Fixture& fixture, float presence, const Vec3& eye,
                        Draft& draft) const;

    std::vector<Fixture> fixtures_;
    std::vector<float> fixtures_shown_;
    std::vector<float> rows_;
    Vec3 last_eye_{};
    float flag_hoist_ = 1;  ///< Of the last platform that the subject reached, from 0 to 1.
    int platform_ = 0;
};

/// Whether any of a ball may be in the picture.
inline bool may_see(const gfx::Viewpoint& view, const Vec3& centre, float radius) {
    return view.frustum.may_see({centre - radius, centre + radius});
}

}  // namespace recess::trail
