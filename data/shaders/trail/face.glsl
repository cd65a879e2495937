// A face on something one unit across. Paints are as seen on screen, with how much they glow in alpha.

const vec4 face_ink = vec4(0.1, 0.09, 0.2, 0.3);
const vec4 face_white = vec4(1.0, 1.0, 1.0, 0.65);

// About how far outside an ellipse a point is.
float oval(vec2 point, vec2 radii) {
    return (length(point / radii) - 1.0) * min(radii.x, radii.y);
}

vec4 painted(vec4 under, vec4 over, float outside, float soft) {
    return mix(under, over, clamp(0.5 - outside / soft, 0.0, 1.0));
}

// `mood` is a trail::Face: how far the eyes are shut, how far the mouth is open, anger, and a glance sideways.
vec4 with_face(vec4 skin, vec2 point, vec4 mood, float soft) {
    float side = sign(point.x);
    float anger = max(mood.z, 0.0);
    vec2 eye = vec2(abs(point.x) - 0.185, point.y - 0.08);
    float brow = eye.y - mix(0.215, 0.075, anger) - 0.55 * mood.z * eye.x;

    vec4 paint = mix(skin, vec4(1.0, 0.55, 0.6, 0.3),
                     (1.0 - anger) * smoothstep(0.02, -0.03, oval(eye - vec2(0.11, -0.2), vec2(0.085, 0.055))));
    if (mood.x < 0.7) {
        float rim = max(oval(eye, vec2(0.135, 0.16 * (1.0 - mood.x))), brow);
        vec2 pupil = vec2(eye.x * side + 0.02 * side - 0.04 * mood.w, eye.y + 0.01);
        paint = painted(paint, face_ink, rim - 0.014, soft);
        paint = painted(paint, face_white, rim, soft);
        paint = painted(paint, face_ink, max(oval(pupil, vec2(0.085, 0.108) * (1.0 - 0.35 * anger)), rim), soft);
        paint = painted(paint, face_white, max(length(pupil - vec2(-0.028, 0.038)) - 0.03, rim), soft);
    } else {
        paint = painted(paint, face_ink, max(abs(length(eye + vec2(0.0, 0.05)) - 0.1) - 0.024, -eye.y - 0.03), soft);
    }
    paint = painted(paint, face_ink, max(abs(brow) - 0.016 - 0.024 * anger, abs(eye.x) - 0.08 - 0.07 * anger), soft);

    // Anger and fright turn the smile upside down.
    vec2 lips = vec2(point.x, abs(mood.z) > 0.5 ? -0.27 - point.y : point.y + 0.15);
    float mouth = max(oval(lips, vec2(0.12 + 0.06 * anger, 0.075 + 0.1 * mood.y)), lips.y);
    paint = painted(paint, face_ink, mouth, soft);
    float tongue = length(lips + vec2(0.0, 0.12 + 0.08 * mood.y)) - 0.085;
    float teeth = abs(fract(point.x * 11.0) - 0.5) * 0.12 - lips.y - 0.075;
    return anger > 0.5 ? painted(paint, face_white, max(teeth, mouth + 0.012), soft)
                       : painted(paint, vec4(1.0, 0.42, 0.48, 0.3), max(tongue, mouth + 0.012), soft);
}
