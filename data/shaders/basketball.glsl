// A basketball: a unit sphere, with its seams and pebble painted on.

#include "people/shine.glsl"

#ifdef VERTEX
#define BETWEEN out
#else
#define BETWEEN in
#endif

BETWEEN vec3 on_ball;
#if QUALITY == LOW
BETWEEN vec4 light;  // A factor on the paint, and the rim.
#else
BETWEEN vec3 position;
BETWEEN vec2 openness_and_sunlight;
#endif

uniform vec3 center;
uniform float radius;
uniform mat3 orientation;

const float leather_warmth = 0.6;

#ifdef VERTEX

layout(location = 0) in vec3 direction;

// Points along the fingers of the hands that hold it.
uniform vec3 pads[32];
uniform int pad_count;

float openness_at(vec3 world) {
    float nearest_squared = 1.0;
    for (int pad = 0; pad < pad_count; ++pad) {
        vec3 to_pad = pads[pad] - world;
        nearest_squared = min(nearest_squared, dot(to_pad, to_pad));
    }
    return mix(0.15, 1.0, smoothstep(0.015, 0.075, sqrt(nearest_squared)));
}

void main() {
    vec3 normal = orientation * direction;
    vec3 world = center + normal * radius;
    gl_Position = frame.view_projection * vec4(world, 1.0);
    on_ball = direction;
    float open = openness_at(world) * mix(0.45, 1.0, smoothstep(-1.0, 0.4, normal.y));  // The ground is dark.
#if QUALITY == LOW
    vec3 to_eye = normalize(frame.eye - world);
    float sunlit = sun_on_person(center);
    Shine shine = shine_on(normal, to_eye, open, sunlit, leather_warmth);
    shine.diffuse += near_lamp(world, normal, open, sunlit);
    light = vec4(screen_factor(shine.diffuse), shine.rim + 0.55 * open * sky_sheen(normal, to_eye));
#else
    position = world;
    openness_and_sunlight = vec2(open, sun_on_person(center));
#endif
}

#else

out vec4 pixel;

uniform vec3 panels[2];
uniform vec3 seam_color;

float past_loop(vec3 point) {
    return abs(point.x) - 0.47 - 0.4 * point.y * point.y;
}

// Two great circles, and the two loops that curve round the ends.
float to_seam(vec3 point) {
    vec3 folded = abs(point);
    return min(min(folded.x, folded.y), 0.9 * abs(past_loop(point)));
}

vec3 leather(float seam, float pixel_size) {
    const float seam_half_width = 0.021;
    vec3 panel = on_ball.x * on_ball.y * past_loop(on_ball) > 0.0 ? panels[0] : panels[1];
    vec3 color = panel * (0.86 + 0.14 * min(seam / 0.075, 1.0));
    // A seam thinner than a pixel fades rather than flickers.
    float groove = clamp((seam_half_width - seam) / pixel_size + 0.5, 0.0, min(1.0, 3.0 * seam_half_width / pixel_size));
    return mix(color, seam_color, groove);
}

void main() {
    float pixel_size = 0.6 * length(fwidth(on_ball));
    vec3 color = leather(to_seam(on_ball), pixel_size);
#if QUALITY == LOW
    pixel = vec4(lit_at_vertices(color, light.rgb, light.a), 1.0);
#else
    vec3 grain = sin(on_ball * 130.0 + 1.2 * sin(on_ball.yzx * 67.0)) * clamp(1.0 - 55.0 * pixel_size, 0.0, 1.0);
    color *= 1.0 + 0.09 * grain.x * grain.y * grain.z;
    vec3 normal = normalize(orientation * (on_ball + 0.025 * grain));
    vec3 to_eye = normalize(frame.eye - position);
    float open = openness_and_sunlight.x;
    float sunlit = openness_and_sunlight.y * cast_shadow(position, normal);
    Shine shine = shine_on(normal, to_eye, open, sunlit, leather_warmth);
    shine.diffuse += near_lamp(position, normal, open, sunlit);
    pixel = vec4(lit_at_pixel(color, shine, sun_glint(normal, to_eye) * (0.16 * sunlit * open)), 1.0);
#endif
}

#endif
