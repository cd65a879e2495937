// Lines on the floor: ribbons a little wider than the paint, which cover each pixel by the share that is painted.

#include "../light.glsl"

uniform float half_width;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 sideways;
layout(location = 2) in float side;
uniform vec2 half_extent;
out float across;
out vec2 uv;
out vec3 point;

void main() {
    const float above_floor_m = 0.002;
    const float widest_margin_m = 0.7;
    // A pixel is stretched over the floor along the line of sight, by the distance over the eye's height.
    vec3 sight = position - frame.eye;
    float stretch = 1.0 + abs(dot(sight, sideways)) / max(frame.eye.y, 0.2);
    across = side * (half_width + min(length(sight) * frame.pixel_angle * stretch, widest_margin_m));
    point = position + sideways * across + vec3(0.0, above_floor_m, 0.0);
    uv = point.xz / half_extent * 0.5 + 0.5;
    gl_Position = frame.view_projection * vec4(point, 1.0);
}
#else
uniform sampler2D lit_floor;
uniform vec3 sunlit;
uniform vec3 shaded;
in float across;
in vec2 uv;
in vec3 point;
out vec4 pixel;

void main() {
    const float opacity = 0.94;
    float reach = 0.6 * length(vec2(dFdx(across), dFdy(across))) + 1e-4;
    float painted = min(across + reach, half_width) - max(across - reach, -half_width);
    float sun = texture(lit_floor, uv).a * cast_shadow(point);
    // Blending is done on screen colours, where a thin bright line would look fainter than it should.
    float share = max(painted, 0.0) / (2.0 * reach);
    pixel = vec4(mix(shaded, sunlit, sun), 1.0) * (share * (1.6 - 0.6 * share) * opacity);
}
#endif
