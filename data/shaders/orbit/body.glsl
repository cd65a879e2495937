// A sun, planet or moon. CLOUDS drift over its ground.

#include "space.glsl"

uniform vec3 to_sun;
uniform vec3 air;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 corner_uv;
uniform mat4 place;
out vec2 uv;
out vec2 facing;  // The sun, and the eye.

void main() {
    vec3 world = (place * vec4(position, 1.0)).xyz;
    vec3 normal = normalize(mat3(place) * position);
    uv = corner_uv;
    facing = vec2(dot(normal, to_sun), dot(normal, normalize(frame.eye - world)));
    gl_Position = to_clip(world);
}
#else
uniform sampler2D picture;
in vec2 uv;
in vec2 facing;
out vec4 pixel;

void main() {
    vec4 ground = texture(picture, uv);
#ifdef CLOUDS
    float cloud = texture(picture, uv + vec2(frame.time_s * 0.003, 0.0)).a;
    ground = vec4(mix(ground.rgb, vec3(1.0), cloud), 0.0);
#endif
    float day = daylight(facing.x + 0.12);
    float dusk = smoothstep(0.3, 0.0, abs(facing.x + 0.1));
    // Night is blue and never black, since a pilot has to see what not to hit.
    vec3 light = mix(vec3(0.36, 0.38, 0.62), vec3(1.08, 1.03, 0.95), day) + vec3(0.09, 0.0, -0.02) * dusk;
    vec3 color = ground.rgb * mix(light, vec3(1.0), ground.a);
    float edge = clamp(1.0 - facing.y, 0.0, 1.0);
    color = mix(color, air * mix(0.62, 1.05, max(day, ground.a)), edge * edge * edge * 0.9);
    pixel = vec4(color, 1.0);
}
#endif
