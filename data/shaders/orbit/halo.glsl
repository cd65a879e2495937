// The air round a body, or with CORONA the sun's glow: a band about its outline, which it also smooths.

#include "space.glsl"

#ifdef VERTEX
layout(location = 1) in vec2 grid;  // Round the band, and across it: 0 inside, a half on the outline, 1 outside.
uniform vec4 globe;                 // Its middle and radius.
uniform float reach;
uniform vec3 to_sun;
out float height;
out float day;
out vec3 outward;

void main() {
    float apart = max(distance(globe.xyz, frame.eye), globe.w * 1.001);
    vec3 axis = normalize(globe.xyz - frame.eye);
    vec3 side = normalize(cross(axis, abs(axis.y) < 0.999 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
    outward = side * cos(2.0 * pi * grid.x) + cross(side, axis) * sin(2.0 * pi * grid.x);
    height = grid.y * 2.0 - 1.0;
    float outline = asin(globe.w / apart) - frame.pixel_angle;
    float angle = outline * (1.0 + 0.03 * min(height, 0.0)) + max(height, 0.0) * (atan(reach / apart) + 4.0 * frame.pixel_angle);
    // Nearer than the outline is, so that the body does not hide the inner edge.
    float tangent = sqrt(apart * apart - globe.w * globe.w);
    day = daylight(dot(outward * cos(outline) - axis * sin(outline), to_sun));
    day = max(day, smoothstep(0.6, 1.0, dot(axis, to_sun)));
    gl_Position = to_clip(frame.eye + (axis * cos(angle) + outward * sin(angle)) * max(tangent - 0.33 * globe.w, 0.3 * tangent));
}
#else
uniform vec3 air;
in float height;
in float day;
in vec3 outward;
out vec4 pixel;

void main() {
    float thick = 1.0 - abs(height);
#ifdef CORONA
    float rays = sin(outward.x * 17.0 + outward.y * 9.0 + frame.time_s * 0.5) * sin(outward.y * 13.0 - outward.z * 15.0 - frame.time_s * 0.3);
    float wide = thick * thick * (0.75 + 0.45 * rays * max(height, 0.0));
    float near = thick * thick * thick;
    near *= near * near;
    pixel = vec4(vec3(1.0, 0.42, 0.16) * wide + vec3(0.25, 0.6, 0.45) * near, max(wide * 0.6, near));
#else
    float glow = thick * thick * (0.4 + 0.6 * thick);
    pixel = vec4(air * mix(0.62, 1.08, day) * glow, glow * thick);
#endif
}
#endif
