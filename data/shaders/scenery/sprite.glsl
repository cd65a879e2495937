// A soft disc.

#include "../frame.glsl"

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 corner;
layout(location = 2) in float sprite_hardness;
layout(location = 3) in vec4 sprite_color;
out vec2 from_center;
flat out float hardness;
flat out vec4 color;

void main() {
    from_center = corner;
    hardness = sprite_hardness;
    color = sprite_color;
    gl_Position = frame.view_projection * vec4(position, 1.0);
}
#else
in vec2 from_center;
flat in float hardness;
flat in vec4 color;
out vec4 pixel;

void main() {
    float inside = clamp((1.0 - length(from_center)) * hardness, 0.0, 1.0);
    pixel = color * (inside * inside);
}
#endif
