// What Orbit's shaders share.

#include "../frame.glsl"

const float pi = 3.14159265;
const vec3 sunlight = vec3(1.25, 1.05, 0.8);

// A system is wider than the camera's far plane is far, so that plane is moved to infinity.
vec4 to_clip(vec3 world) {
    const float near_m = 0.3;
    vec4 clip = frame.view_projection * vec4(world, 1.0);
    return vec4(clip.xy, clip.w - 2.0 * near_m, clip.w);
}

// Behind everything, and the same from anywhere.
vec4 to_horizon(vec3 direction) {
    vec4 clip = frame.view_projection * vec4(direction, 0.0);
    return vec4(clip.xy, clip.w * 0.999999, clip.w);
}

// How much of the sun a surface catches, in two soft steps.
float daylight(float facing) {
    return smoothstep(-0.16, 0.2, facing) * 0.62 + smoothstep(0.3, 0.85, facing) * 0.38;
}

vec3 hex(int color) {
    return vec3(color >> 16, (color >> 8) & 255, color & 255) / 255.0;
}
