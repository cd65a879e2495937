// One of the models that a level is put together from, drawn once for each place that it stands in. With FACE it
// is lit by the pixel, and has a face painted on its front.
#include "../light.glsl"

// The sun keeps behind the camera's left shoulder, so that a road is as well lit whichever way it runs.
uniform vec3 to_key;
uniform vec3 haze;
uniform float clear_m;  // From the eye to where the haze begins.

vec3 shade(vec3 paint, float glow, vec3 normal) {
    float facing = dot(normal, to_key);
    float band = smoothstep(-0.13, 0.3, facing) * 0.55 + smoothstep(0.35, 0.9, facing) * 0.45;
    return paint * mix(fill_light(normal) + frame.sun_color * band, vec3(1.0), glow);
}

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal_and_sway;
layout(location = 2) in vec4 color_and_glow;
layout(location = 3) in mat3 axes;
layout(location = 6) in vec3 origin;
layout(location = 7) in vec4 tint;
layout(location = 8) in vec4 expression;
centroid out vec4 color;
#ifdef FACE
out vec3 local;
out vec3 world_normal;
out vec3 to_eye;
flat out vec4 mood;
#endif

void main() {
    vec3 world = origin + axes * position;
    vec3 normal = normalize(axes * normal_and_sway.xyz);
    vec3 paint = color_and_glow.rgb * tint.rgb;
#ifdef FACE
    local = position;
    world_normal = normal;
    to_eye = frame.eye - world;
    mood = expression;
    color = vec4(paint, tint.a);
#else
    float breeze = sin(frame.time_s * 4.0 + dot(world, vec3(2.3, 1.1, 2.9)));
    world += axes[2] * (0.09 * breeze * normal_and_sway.w);
    float veil = 0.62 * (1.0 - exp2(min(clear_m - distance(world, frame.eye), 0.0) / (4.0 * clear_m)));
    color = vec4(mix(to_screen(shade(paint * paint, color_and_glow.a, normal)), haze, veil), 1.0) * tint.a;
#endif
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
#else
centroid in vec4 color;
out vec4 pixel;

#ifdef FACE
#include "face.glsl"
in vec3 local;
in vec3 world_normal;
in vec3 to_eye;
flat in vec4 mood;

void main() {
    vec3 normal = normalize(world_normal);
    vec3 sight = normalize(to_eye);
    vec4 paint = vec4(color.rgb, 0.12);
    float soft = length(to_eye) * frame.pixel_angle * 1.6;
    if (local.z > 0.15) paint = with_face(paint, local.xy - vec2(0.0, 0.5), mood, soft);
    float gleam = 0.22 * smoothstep(0.955, 0.985, dot(normal, normalize(sight + to_key)));
    vec3 lit = shade(paint.rgb * paint.rgb, paint.a, normal) + 0.3 * rim_light(normal, sight) + gleam * paint.rgb;
    pixel = vec4(to_screen(lit), 1.0) * color.a;
}
#else
void main() {
    pixel = color;
}
#endif
#endif
