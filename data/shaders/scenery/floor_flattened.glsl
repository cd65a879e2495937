// Shadows with no shadow map: their casters are flattened along the sun's rays, and show the shaded floor.

#include "../frame.glsl"

#ifdef VERTEX
layout(location = 0) in vec3 position;
uniform vec2 half_extent;
out vec2 uv;

void main() {
    const float above_markings_m = 0.005;
    vec2 ground = clamp(position.xz + frame.shadow_slant * position.y, -half_extent, half_extent);
    uv = ground / half_extent * 0.5 + 0.5;
    gl_Position = frame.view_projection * vec4(ground.x, above_markings_m, ground.y, 1.0);
}
#else
uniform sampler2D shaded_floor;
in vec2 uv;
out vec4 pixel;

void main() {
    pixel = texture(shaded_floor, uv);
}
#endif
