// Triangles whose light is baked into their vertices, stirred by a breeze.

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 color_and_sway;
uniform mat4 to_clip;
uniform float time_s;
out vec3 color;

void main() {
    const vec3 full_sway_m = vec3(0.12, 0.03, 0.12);
    float phase = time_s * 2.3 + dot(position, vec3(1.1, 0.7, 1.3));
    vec3 breeze = vec3(sin(phase), 0.0, 0.0);
    breeze.yz = vec2(breeze.x * breeze.x, sin(phase * 0.73));
    color = color_and_sway.rgb;
    gl_Position = to_clip * vec4(position + breeze * full_sway_m * color_and_sway.a, 1.0);
}
#else
in vec3 color;
out vec4 pixel;

void main() {
    pixel = vec4(color, 1.0);
}
#endif
