// A texture under light that is baked into the vertices. Where it is less than half opaque there is a hole.

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 baked_light;
layout(location = 2) in vec2 corner_uv;
uniform mat4 to_clip;
out vec3 light;
out vec2 uv;

void main() {
    light = baked_light.rgb;
    uv = corner_uv;
    gl_Position = to_clip * vec4(position, 1.0);
}
#else
uniform sampler2D picture;
in vec3 light;
in vec2 uv;
out vec4 pixel;

void main() {
    vec4 paint = texture(picture, uv);
    if (paint.a < 0.5) discard;
    pixel = vec4(paint.rgb * light, 1.0);
}
#endif
