// A tube as a ribbon that faces the camera, with edges one pixel soft. A wire thinner than a pixel is drawn one
// pixel wide and fainter, so that it never breaks into dots.

#include "../frame.glsl"

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 along;
layout(location = 2) in float signed_radius;
layout(location = 3) in vec4 side_color;
layout(location = 4) in float lift;
uniform mat4 place;
out vec4 color;
out vec3 metres;  // From the axis to here, from the axis to the ribbon's edge, and across a pixel.

void main() {
    vec4 axis = place * vec4(position, 1.0);
    vec3 to_eye = normalize(frame.eye - axis.xyz);
    axis.xyz += to_eye * lift;
    float pixel_m = max((frame.view_projection * axis).w, 0.1) * frame.pixel_angle;
    float radius = max(abs(signed_radius), 0.5 * pixel_m);
    float edge = radius + 0.5 * pixel_m;
    vec3 sideways = cross(along, to_eye);
    metres = vec3(edge * sign(signed_radius), edge, pixel_m);
    color = side_color * (abs(signed_radius) / radius);
    axis.xyz += sideways * (metres.x / max(length(sideways), 1e-4));
    gl_Position = frame.view_projection * axis;
}
#else
in vec4 color;
in vec3 metres;
out vec4 pixel;

void main() {
    pixel = color * clamp((metres.y - abs(metres.x)) / metres.z, 0.0, 1.0);
}
#endif
