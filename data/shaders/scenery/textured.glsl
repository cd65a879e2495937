// A picture, just as it is.

#ifdef VERTEX
#include "picture_corner.glsl"
#else
uniform sampler2D picture;
in vec2 uv;
out vec4 pixel;

void main() {
    pixel = texture(picture, uv);
}
#endif
