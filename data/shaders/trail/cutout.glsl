// A picture of a tree or a cloud, on a rectangle, seen through the air.

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 corner_uv;
uniform mat4 to_clip;
out vec2 uv;

void main() {
    uv = corner_uv;
    gl_Position = to_clip * vec4(position, 1.0);
}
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
