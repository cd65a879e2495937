// The vertex stage of whatever is a picture on a flat shape.

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 corner_uv;
uniform mat4 to_clip;
out vec2 uv;

void main() {
    uv = corner_uv;
    gl_Position = to_clip * vec4(position, 1.0);
}
