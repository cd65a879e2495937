// Light for people and what they play with. They get a whiter sun and more fill than the scenery, to stand out.

#include "../light.glsl"

struct Shine {
    vec3 diffuse;  // Multiplies linear paint.
    float rim;     // How much of the rim's colour is added.
};

// `warmth` is 1 for skin, which glows red in its creases and at the edge of the sunlight.
Shine shine_on(vec3 normal, vec3 to_eye, float open, float sunlit, float warmth) {
    float facing_eye = max(dot(normal, to_eye), 0.0);
    vec3 fill = fill_light(normal) * (0.9 + 0.46 * facing_eye) * mix(vec3(1.0, 1.0, 0.92), vec3(1.2, 0.98, 0.8), warmth);
    vec3 sun = mix(frame.sun_color, frame.sun_color.ggg, 0.45) * mix(vec3(1.0), vec3(0.88, 0.88, 0.94), warmth);
    float band = sun_band(normal) * sunlit;
    vec3 blood = vec3(0.6, 0.09, 0.0) * (warmth * band * (1.0 - band));
    vec3 crease = mix(occlusion_tint(open), mix(vec3(0.5, 0.24, 0.24), vec3(1.0), open), warmth);
    float rim = smoothstep(0.42, 0.85, 1.0 - facing_eye) * smoothstep(-0.15, 0.55, dot(normal, frame.to_rim));
    return Shine((fill + sun * band + blood) * crease, rim * open * open);
}

// A player's own hands and ball are seen from their shaded side whenever the sun is ahead, and would merge into one dark
// lump. So what is within reach of the eye, and out of the sun, has a lamp of its own.
vec3 near_lamp(vec3 position, vec3 normal, float open, float sunlit) {
    vec3 to_eye = frame.eye - position;
    float near = 1.0 - smoothstep(1.4, 2.0, length(to_eye));
    float facing = max(dot(normal, normalize(normalize(to_eye) + vec3(0.0, 0.7, 0.0))), 0.0);
    return vec3(0.56, 0.5, 0.42) * (near * facing * facing * open * (1.0 - sun_band(normal) * sunlit));
}

// The scenery's shade only dims people: a player must read as well under a tree as in the open.
float sun_on_person(vec3 position) {
    return mix(0.45, 1.0, sun_visibility(position));
}

// For the low preset, which lights vertices: a factor on the screen's colours, with highlights rolled off.
vec3 screen_factor(vec3 diffuse) {
    return sqrt(diffuse / (0.8 + 0.24 * diffuse.r));
}

vec3 lit_at_vertices(vec3 paint, vec3 factor, float rim) {
    return paint * factor + frame.rim_color * (0.36 * paint + 0.09) * rim;
}

vec3 lit_at_pixel(vec3 paint, Shine shine, vec3 glint) {
    vec3 linear = paint * paint;
    return to_screen(linear * shine.diffuse + glint + frame.rim_color * (0.8 * linear + 0.16) * shine.rim);
}

// The sky's broad reflection, high on whatever is round. It gives form to what the sun lights flatly.
float sky_sheen(vec3 normal, vec3 to_eye) {
    return pow(max(dot(normal, normalize(to_eye + vec3(0.0, 0.55, 0.0) + 0.4 * frame.to_sun)), 0.0), 10.0);
}

vec3 sun_glint(vec3 normal, vec3 to_eye) {
    return frame.sun_color * pow(max(dot(normal, normalize(frame.to_sun + to_eye)), 0.0), 32.0);
}
