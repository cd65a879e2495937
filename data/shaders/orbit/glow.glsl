// A soft disc or ribbon, or with a hardness below 0 a bubble. With STARS, its corners are directions.

#include "space.glsl"

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 corner;
layout(location = 2) in float sprite_hardness;
layout(location = 3) in vec4 sprite_color;
out vec2 from_center;
flat out float hardness;
out vec4 color;

void main() {
    from_center = corner;
    hardness = sprite_hardness;
    color = sprite_color;
#ifdef STARS
    gl_Position = to_horizon(position);
#else
    gl_Position = to_clip(position);
#endif
}
#else
in vec2 from_center;
flat in float hardness;
in vec4 color;
out vec4 pixel;

void main() {
    float across = length(from_center);
    float inside = clamp((1.0 - across) * abs(hardness), 0.0, 1.0);
    float hollow = across * across * across;
    pixel = color * (inside * inside * (hardness < 0.0 ? hollow * hollow + 0.06 : 1.0));
}
#endif
