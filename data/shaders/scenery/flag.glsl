// A pennant. It sways slowly in a lull and flutters in a gust; the two waves are mixed and never sped up, so a
// change in the wind cannot make the cloth jump.

#include "../frame.glsl"

#ifdef VERTEX
layout(location = 0) in vec2 spot;
layout(location = 1) in vec3 top;
layout(location = 2) in float flag_length;
layout(location = 3) in vec4 flag_color;
uniform float gust;
uniform vec3 downwind;
out vec3 color;

void main() {
    const vec3 up = vec3(0.0, 1.0, 0.0);
    float lift = smoothstep(0.0, 0.6, gust);
    float offset = dot(top, vec3(0.9, 0.0, 1.7));
    float slow = 6.0 * spot.x - 3.1 * frame.time_s + offset;
    float quick = 9.0 * spot.x - 17.0 * frame.time_s + offset;
    float wave = mix(sin(slow), sin(quick), lift) * spot.x;

    // It leaves the pole level and curves down, along an arc of a circle.
    float bend = mix(1.5, 0.12, lift);
    vec3 spine = (downwind * sin(bend * spot.x) - up * (1.0 - cos(bend * spot.x))) / bend;
    float below = 0.25 + (spot.y - 0.5) * 0.5 * (1.0 - 0.96 * spot.x);
    vec3 point = spine - up * (below - 0.045 * wave) + cross(up, downwind) * (0.1 * wave);

    color = flag_color.rgb * (0.88 + 0.16 * mix(cos(slow), cos(quick), lift));
    gl_Position = frame.view_projection * vec4(top + point * flag_length, 1.0);
}
#else
in vec3 color;
out vec4 pixel;

void main() {
    pixel = vec4(color, 1.0);
}
#endif
