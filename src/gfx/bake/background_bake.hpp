#pragma once

#include <functional>
#include <future>
#include <memory>
#include <optional>

#include "gfx/bake/scene.hpp"
#include "gfx/draw/set.hpp"

namespace recess::gfx {

/// Bakes a scene while frames go on. Another thread models and lights it, and the cards, which need OpenGL,
/// are then made a few in each frame. Destroying it waits for that thread.
class BackgroundBake {
public:
    explicit BackgroundBake(std::function<Scene()> model);
    ~BackgroundBake();

    /// Call it once a frame, until it gives the scene.
    std::optional<BakedScene> advance();

private:
    struct Lit;
    std::future<std::unique_ptr<Lit>> lighting_;
    std::unique_ptr<Lit> lit_;
};

}  // namespace recess::gfx
