// Chain-link. A strand's edges are one pixel soft, and strands too close to tell apart become an even veil.

#include "../frame.glsl"

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 metres;
uniform float reach_m;
out vec2 diamonds;
out float strength;

void main() {
    const float diamonds_a_metre = 3.6;
    diamonds = vec2(metres.x + metres.y, metres.x - metres.y) * diamonds_a_metre;
    strength = (1.0 - distance(position.xz, frame.eye.xz) / reach_m) * 1.4;
    gl_Position = frame.view_projection * vec4(position, 1.0);
}
#else
uniform vec3 color;
in vec2 diamonds;
in float strength;
out vec4 pixel;

void main() {
    const float half_strand = 0.026;
    vec2 width = fwidth(diamonds);
    vec2 off_strand = abs(fract(diamonds) - 0.5);
    vec2 cover = clamp((half_strand - off_strand) / width + 0.5, vec2(0.0), min(2.6 * half_strand / width, 1.0));
    float veiled = clamp(max(width.x, width.y) * 3.0 - 0.5, 0.0, 1.0);
    pixel = vec4(color, 1.0) * (mix(max(cover.x, cover.y), 4.0 * half_strand, veiled) * clamp(strength, 0.0, 0.75));
}
#endif
