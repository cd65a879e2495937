// The floor under a shadow map.

#include "../light.glsl"

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 corner_uv;
out vec3 point;
out vec2 uv;

void main() {
    point = position;
    uv = corner_uv;
    gl_Position = frame.view_projection * vec4(position, 1.0);
}
#else
uniform sampler2D lit_floor;
uniform sampler2D shaded_floor;
in vec3 point;
in vec2 uv;
out vec4 pixel;

void main() {
    pixel = vec4(mix(texture(shaded_floor, uv).rgb, texture(lit_floor, uv).rgb, cast_shadow(point)), 1.0);
}
#endif
