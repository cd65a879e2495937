// A picture, just as it is.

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
in vec2 uv;
out vec4 pixel;

void main() {
    pixel = texture(picture, uv);
}
#endif
