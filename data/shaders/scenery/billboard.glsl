// An upright picture that turns to the camera.

#include "../frame.glsl"

#ifdef VERTEX
layout(location = 0) in vec2 corner;
layout(location = 1) in vec3 foot;
layout(location = 2) in float lean;
layout(location = 3) in vec4 metres;
layout(location = 4) in vec4 uvs;
out vec2 uv;

void main() {
    // It is brought toward the eye along the lines of sight, so that the seat it stands in does not cut it.
    const float clearance_m = 0.5;
    vec3 sight = foot - frame.eye;
    vec3 right = normalize(vec3(-sight.z, 0.0, sight.x));
    vec2 spot = mix(metres.xy, metres.zw, corner);
    vec3 point = foot + right * (spot.x + lean * spot.y) + vec3(0.0, spot.y, 0.0);
    uv = mix(uvs.xy, uvs.zw, corner);
    gl_Position = frame.view_projection * vec4(mix(point, frame.eye, min(clearance_m / length(sight), 0.5)), 1.0);
}
#else
uniform sampler2D sheet;
in vec2 uv;
out vec4 pixel;

void main() {
    const float sharpening = -0.35;
    pixel = texture(sheet, uv, sharpening);
    if (pixel.a < 0.15) discard;
}
#endif
