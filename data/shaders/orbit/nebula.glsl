// A side of the sky's box, as it was painted.

#include "space.glsl"

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 corner_uv;
out vec2 uv;

void main() {
    uv = corner_uv;
    gl_Position = to_horizon(position);
}
#else
uniform sampler2D picture;
in vec2 uv;
out vec4 pixel;

void main() {
    pixel = texture(picture, uv);
}
#endif
