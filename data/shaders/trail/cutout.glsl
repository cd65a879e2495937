// A picture of a tree or a cloud, on a rectangle, seen through the air.

#ifdef VERTEX
#include "../scenery/picture_corner.glsl"
#else
uniform sampler2D picture;
uniform vec4 kept;   // Of the picture's own colours.
uniform vec4 veil;   // Added where it is solid.
in vec2 uv;
out vec4 pixel;

void main() {
    vec4 color = texture(picture, uv);
    pixel = color * kept + veil * color.a;
}
#endif
