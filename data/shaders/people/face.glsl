// The face is flat shapes seen from the front. A point is in head space, whose origin is level with the eyes.

uniform vec3 skin;
uniform vec3 iris;
uniform vec3 hair;
uniform vec2 eye_scale;
uniform float eye_slant;
uniform float eye_hood;
uniform float iris_scale;
uniform float brow_scale;
uniform vec4 glasses;  // Their colour, and 1 if they are worn.
uniform float lashes;
uniform float freckles;
uniform float nose;

// See gfx::Face.
uniform vec2 gaze;
uniform float lids;
uniform float brow_raise;
uniform float brow_frown;
uniform float smile;

const vec3 ink = vec3(0.13, 0.09, 0.11);
const vec2 eye_center = vec2(0.068, 0.002);
const vec2 eye_radii = vec2(0.04, 0.045);
const float iris_radius = 0.028;
const float pupil_radius = 0.0165;
const float mouth_height = -0.102;

// What lies in both shapes, with its corners rounded over `width`.
float round_corner(float a, float b, float width) {
    float closeness = max(width - abs(a - b), 0.0);
    return max(a, b) + closeness * closeness / (4.0 * width);
}

// `half_face` has x measured out from the nose on either side.
void paint_complexion(inout vec3 color, vec2 half_face) {
    float cheek = 1.0 - smoothstep(0.005, 0.055, length((half_face - vec2(0.095, -0.062)) * vec2(1.0, 1.4)));
    color *= mix(vec3(1.0), vec3(1.04, 0.81, 0.79), 0.6 * cheek);
#if QUALITY > LOW
    float nose_tip = 1.0 - smoothstep(0.005, 0.035, length(half_face - vec2(0.0, -0.046)));
    color *= mix(vec3(1.0), vec3(1.04, 0.81, 0.79), 0.5 * nose_tip);
    float socket = 1.0 - smoothstep(0.035, 0.062, length(half_face - eye_center - vec2(-0.003, 0.008)));
    color *= mix(vec3(1.0), vec3(0.94, 0.89, 0.89), socket);
    vec2 nostrils = half_face - vec2(0.0, -0.05 - 0.017 * nose + 14.0 * half_face.x * half_face.x);
    color *= mix(vec3(0.86, 0.76, 0.76), vec3(1.0), smoothstep(0.0, 0.008, stroke(nostrils, 0.012 * nose, 0.001)));

    vec2 spot = half_face - vec2(0.075, -0.058);
    float nearest = min(min(length(spot), length(spot - vec2(0.022, 0.003))),
                        min(length(spot - vec2(0.012, -0.015)), length(spot + vec2(0.02, 0.004))));
    color *= mix(vec3(1.0), vec3(0.85, 0.69, 0.6), freckles * inside(nearest - 0.0033));
#endif
}

// `point` is from the middle of the iris, with x toward the figure's left on both eyes.
vec3 eyeball(vec2 point, float under_lid) {
    float radius = length(point * vec2(1.0, 0.92)) / iris_scale;
    vec3 color = vec3(0.975);
    lay(color, ink, radius - iris_radius - 0.0015);
    lay(color, iris * mix(0.85, 1.5, clamp(0.3 - point.y / 0.032, 0.0, 1.0)), radius - iris_radius + 0.0015);
    lay(color, ink, radius - pupil_radius);
    color *= mix(vec3(1.0), vec3(0.72, 0.73, 0.82), under_lid);
    lay(color, vec3(1.15), length(point - vec2(-0.01, 0.0095)) - 0.007);
#if QUALITY > LOW
    lay(color, vec3(0.9), length(point - vec2(0.01, -0.011)) - 0.0028);
#endif
    return color;
}

// `point` is from the middle of the eye, with x outward. Returns how much of the pixel is eyeball.
float paint_eye(inout vec3 color, vec2 from_eye, float side) {
    vec2 point = vec2(from_eye.x / eye_scale.x, from_eye.y - eye_slant * from_eye.x);
    float eye_height = eye_scale.y;
    // The lids meet on a curve that sags in a blink and arches in a laugh.
    float arc = point.x * point.x;
    float joy = smoothstep(0.6, 0.9, smile);
    float meeting = mix(-0.016 + 8.0 * arc, 0.008 - 16.0 * arc, joy);
    float open_top = 0.038 * eye_height - 0.005 * max(brow_frown, 0.0) + 0.14 * brow_frown * point.x - 5.0 * arc;
    float open_bottom = -0.039 * eye_height + max(smile, 0.0) * (0.008 - 3.0 * arc);
    float shut = max(lids, 0.0);
    float above_lid = point.y - mix(open_top, meeting, max(mix(eye_hood, 1.0, lids), -0.2));
    float below_lid = mix(open_bottom, meeting, shut * shut) - point.y;
    float oval = (length(point / (eye_radii * vec2(1.0, eye_height))) - 1.0) * eye_radii.x;
    float opening = round_corner(oval, max(above_lid, below_lid), 0.012 * (1.0 - shut) + 1e-4);

    float upper_line = smoothstep(-0.015, 0.02, point.y + 0.3 * point.x) * (0.0044 + 0.004 * lashes);
    float line = max(upper_line + 0.0015 * smoothstep(-0.035, 0.0, point.y), 0.0055 * shut);
    lay(color, ink, opening - line);
#if QUALITY > LOW
    vec2 flick = point - vec2(0.04, mix(0.017, -0.002, shut));
    color = mix(color, ink, lashes * inside(stroke(flick - vec2(0.0, 0.55 * flick.x), 0.011, 0.004 - 0.16 * flick.x)));
#endif

    float seen = inside(opening) * (1.0 - smoothstep(0.85, 0.95, shut));
    vec2 from_iris = vec2((from_eye.x + 0.004) * side, from_eye.y + 0.001) - gaze * vec2(0.014, 0.011);
    color = mix(color, eyeball(from_iris, smoothstep(-0.016, 0.0, above_lid)), seen);
    return seen;
}

void paint_brow(inout vec3 color, vec2 from_eye) {
    float x = from_eye.x - 0.002;
    float height = 0.026 + 0.039 * eye_scale.y + 0.013 * brow_raise - 0.006 * brow_frown + (0.36 * brow_frown + 0.5 * eye_slant) * x - 6.0 * x * x;
    lay(color, hair * 0.72, stroke(vec2(x, from_eye.y - height), 0.031, (0.0102 - 0.003 * lashes - 0.075 * x) * brow_scale));
}

void paint_glasses(inout vec3 color, vec2 half_face) {
    const float lens_radius = 0.055;
    float from_lens = length(half_face - eye_center) - lens_radius;
    float bridge_and_arms = max(abs(half_face.y - 0.012) - 0.0045, -from_lens);
    color = mix(color, glasses.rgb, glasses.a * inside(min(abs(from_lens) - 0.0052, bridge_and_arms)));
}

// `point` is from the middle of the mouth. Returns how much of the pixel is mouth.
float paint_mouth(inout vec3 color, vec2 point) {
    // A smile parts the lips a little, and an open mouth with no smile narrows to an O.
    float half_width = 0.04 + 0.022 * max(smile, 0.0) - 0.009 * mouth_open * (1.0 - abs(smile));
    float gape = 0.038 * mouth_open + 0.022 * smoothstep(0.15, 0.6, smile) * (1.0 - 0.7 * mouth_open);
    float across = point.x / half_width;
    float round_part = sqrt(max(1.0 - across * across, 0.0)) * gape;
    float lip_line = 0.02 * mix(smile, 1.0, 0.15) * (across * across - 0.3);
    float top = lip_line + round_part * 0.3 * (1.0 - max(smile, 0.0)) * mouth_open;
    float outline = max(max(point.y - top, top - round_part - point.y) - 0.0026, abs(point.x) - half_width);
#if QUALITY > LOW
    float lip = 1.0 - smoothstep(0.003, 0.009, max(outline, point.y - top + 0.003) + 0.006 * across * across);
    color = mix(color, skin * vec3(0.95, 0.71, 0.71), (0.45 + 0.45 * lashes) * lip);
#endif
    vec3 mouth = vec3(0.3, 0.09, 0.12);
    lay(mouth, vec3(0.87, 0.36, 0.37), length((point + vec2(0.0, gape + 0.006)) * vec2(0.7, 1.0)) - 0.45 * gape);
    lay(mouth, vec3(0.985), top - 0.0125 - point.y);
    lay(mouth, skin * vec3(0.45, 0.26, 0.26), -outline - 0.0034);
    float seen = inside(outline);
    color = mix(color, mouth, seen);
    return seen;
}

Paint paint_at(vec3 point) {
    vec3 color = skin * mix(vec3(1.0), vec3(1.01, 0.93, 0.92), smoothstep(0.165, 0.2, abs(point.x)));
    // Behind the ears, the features are all moved out of reach.
    vec2 front = point.z > 0.05 ? point.xy : vec2(0.0, 1.0);
    vec2 half_face = vec2(abs(front.x), front.y);
    paint_complexion(color, half_face);
    float eye = paint_eye(color, half_face - eye_center, sign(front.x));
    paint_brow(color, half_face - eye_center);
    paint_glasses(color, half_face);
    float mouth = paint_mouth(color, front - vec2(0.0, mouth_height));
    return Paint(color, 0.15 + 0.4 * eye + 0.3 * mouth, 0.07);
}
