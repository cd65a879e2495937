#pragma once

#include <vector>

#include "gfx/draw/batch.hpp"
#include "gfx/draw/brushes.hpp"

namespace recess::gfx {

/// A pennant half as tall as it is long. Its pole is the scenery's.
struct Flag {
    static constexpr Layout layout{Attribute::float3, Attribute::float1, Attribute::unorm4};
    Vec3 top{};  ///< Where its upper corner is tied.
    float length = 1.5F;
    Pixel color{};  ///< As seen on screen.
};

/// Flags that hang in a lull and stream out in a gust: instances of one mesh, bent by the vertex shader.
class Flags {
public:
    explicit Flags(std::vector<Flag> flags);

    void draw(const Viewpoint& view, float time_s);

private:
    std::vector<Flag> flags_;
    std::vector<Flag> showing_;
    Mesh cloth_;
    Program program_{"scenery/flag.glsl"};
};

}  // namespace recess::gfx
