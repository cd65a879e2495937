// Light for things that move. Paint is squared, lit, and turned back by to_screen:
//     to_screen(paint * (fill_light(n) + sun * sun_band(n) * shadow) * occlusion_tint(open) + rim)
// gfx/stage/light.hpp has the same formulas for what is baked.

#include "frame.glsl"

uniform sampler2D shade_map;

// The light from the sky above and the ground below.
vec3 fill_light(vec3 normal) {
    return mix(frame.ground_fill, frame.sky_fill, normal.y * 0.5 + 0.5);
}

// How much of the sun a surface catches, in two soft steps.
float sun_band(vec3 normal) {
    float facing = dot(normal, frame.to_sun);
    return smoothstep(-0.13, 0.27, facing) * 0.66 + smoothstep(0.35, 0.85, facing) * 0.34;
}

// Creases go violet, never black. `open` is 0 in a crease and 1 in the open.
vec3 occlusion_tint(float open) {
    return mix(vec3(0.3, 0.28, 0.45), vec3(1.0), open);
}

// A bright edge on one side of a silhouette. `to_eye` is a unit vector.
vec3 rim_light(vec3 normal, vec3 to_eye) {
    float edge = smoothstep(0.55, 0.85, 1.0 - dot(normal, to_eye));
    return frame.rim_color * (edge * smoothstep(0.0, 0.6, dot(normal, frame.to_rim)));
}

// Rolls highlights off, mostly by the brightest channel so that they keep their hue, and undoes the squaring.
vec3 to_screen(vec3 color) {
    const float knee = 0.75;
    vec4 channels = vec4(color, max(max(color.r, color.g), max(color.b, 1e-4)));
    vec4 excess = max(channels - knee, 0.0);
    vec4 rolled = min(channels, knee) + excess / (1.0 + 3.2 * excess);
    return sqrt(max(mix(rolled.rgb, color * (rolled.a / channels.a), 0.65), 0.0));
}

// 1 in the sun and 0 in the scenery's shade. It is soft and takes one fetch, so it suits a vertex shader.
// The map is laid out by where a sunbeam meets the ground, and its channels are 0, 1, 2 and 3 m up the beam.
float sun_visibility(vec3 position) {
    vec2 ground = position.xz + frame.shadow_slant * position.y;
    vec4 layers = textureLod(shade_map, ground * frame.shade_area.xy + frame.shade_area.zw, 0.0);
    vec4 weights = max(1.0 - abs(clamp(position.y, 0.0, 3.0) - vec4(0.0, 1.0, 2.0, 3.0)), 0.0);
    return dot(layers, weights);
}

#if QUALITY == HIGH
uniform sampler2DShadow shadow_map;

// 1 in the sun and 0 in the shadow of something that moves. Below the high preset it is always 1.
float cast_shadow(vec3 position) {
    const int taps = 8;
    const float golden_angle = 2.39996;
    vec3 spot = (frame.shadow_matrix * vec4(position, 1.0)).xyz;
    float lit = 0.0;
    for (int tap = 0; tap < taps; ++tap) {
        float angle = float(tap) * golden_angle;
        vec2 offset = vec2(cos(angle), sin(angle)) * sqrt((float(tap) + 0.5) / float(taps));
        lit += textureLod(shadow_map, vec3(spot.xy + offset * frame.shadow_blur, spot.z), 0.0);
    }
    return lit / float(taps);
}
#else
float cast_shadow(vec3 position) {
    return 1.0;
}
#endif

// For a surface that casts shadows too. Casters are coarser than what is seen, so it looks from a little outside.
float cast_shadow(vec3 position, vec3 normal) {
    return cast_shadow(position + normal * 0.035 + frame.to_sun * 0.06);
}
