// Ships, their cockpit, and asteroids. Where the livery is clear, the team's colour shows.

#include "space.glsl"

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in vec4 vertex_paint;
uniform mat4 place;
out vec3 normal;
out vec3 to_eye;
out vec2 uv;
out vec4 paint;  // As seen on screen, and its glow.

void main() {
    vec3 world = (place * vec4(position, 1.0)).xyz;
    normal = normalize(mat3(place) * vertex_normal);
    to_eye = normalize(frame.eye - world);
    uv = vertex_uv;
    paint = vertex_paint;
    gl_Position = to_clip(world);
}
#else
uniform sampler2D picture;
uniform vec3 to_sun;
uniform vec3 overhead;  // The camera's top.
uniform vec3 team;
uniform float gloss;
uniform vec4 flash;
in vec3 normal;
in vec3 to_eye;
in vec2 uv;
in vec4 paint;
out vec4 pixel;

void main() {
    vec3 color = paint.rgb;
#ifdef LIVERY
    vec4 livery = texture(picture, uv);
    color *= livery.rgb + team * (1.0 - livery.a);
#endif
    vec3 n = normalize(normal);
    float day = daylight(dot(n, to_sun));
    // The nebula's light comes from over the viewer's head, so a shape reads with the sun anywhere.
    float above = dot(n, overhead) * 0.5 + 0.5;
    vec3 fill = mix(vec3(0.15, 0.11, 0.27), vec3(0.56, 0.58, 0.74), above * above) * (0.62 + 0.6 * gloss);
    vec3 lit = color * color * (fill + sunlight * day * 0.72);
    float edge = 1.0 - clamp(dot(n, to_eye), 0.0, 1.0);
    lit += mix(vec3(0.1, 0.17, 0.4), vec3(0.55, 0.36, 0.2), day) * (edge * edge * edge * edge * 0.7);
    lit += smoothstep(0.975, 0.99, dot(n, normalize(to_eye + to_sun * 0.6 + overhead * 0.6))) * gloss * 0.3;
    pixel = vec4(mix(mix(sqrt(lit), color, paint.a), flash.rgb, flash.a), 1.0);
}
#endif
