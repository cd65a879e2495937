#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "app/trail/editor/draft.hpp"
#include "gfx/camera.hpp"
#include "ui/canvas.hpp"

namespace recess::app {

/// Something over the level that the pointer can take hold of.
struct Handle {
    enum class Kind : std::uint8_t {
        add,   ///< Makes a point after `point`.
        move,  ///< Along the ground.
        lift,
    };

    Kind kind = Kind::move;
    int point = 0;
    Vec3 place{};   ///< In the world.
    Vec2 centre{};  ///< On the canvas.
};

/// From the back to the front. `places` has one for each point, `scale` times as far out.
std::vector<Handle> handles_for(const Draft& draft, std::span<const Vec3> places, float scale,
                                const ui::Canvas& canvas, const gfx::Camera& camera);

/// Null if there is none.
const Handle* handle_at(std::span<const Handle> handles, Vec2 pointer);

void draw_handles(ui::Canvas& canvas, std::span<const Handle> handles, const Draft& draft, const Handle* lit);

/// A plumb line from `place` to a ring at the height of `ground`, which shows how high it is.
void draw_plumb_line(ui::Canvas& canvas, const gfx::Camera& camera, const Vec3& place, float ground);

}  // namespace recess::app
