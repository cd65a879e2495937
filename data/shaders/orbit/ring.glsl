// A planet's ring, with the planet's shadow across it.

#include "space.glsl"

#ifdef VERTEX
layout(location = 1) in vec2 grid;  // Round the ring, and across it.
uniform mat4 place;
uniform vec2 edges;  // In the planet's radii.
out float across;
out vec3 from_planet;
out float near;

void main() {
    vec3 spot = vec3(cos(2.0 * pi * grid.x), 0.0, sin(2.0 * pi * grid.x)) * mix(edges.x, edges.y, grid.y);
    vec3 world = (place * vec4(spot, 1.0)).xyz;
    across = grid.y;
    from_planet = normalize(mat3(place) * spot) * length(spot);
    gl_Position = to_clip(world);
    near = gl_Position.w;
}
#else
uniform sampler2D picture;
uniform vec3 to_sun;
in float across;
in vec3 from_planet;
in float near;
out vec4 pixel;

void main() {
    vec4 dust = texture(picture, vec2(across, 0.5));
    vec3 aside = from_planet - to_sun * min(dot(from_planet, to_sun), 0.0);
    vec3 light = mix(vec3(0.3, 0.29, 0.52), vec3(1.0), smoothstep(0.85, 1.1, dot(aside, aside)));
    // It thins about a ship that flies through it.
    pixel = vec4(dust.rgb * light, dust.a) * clamp(near / 40.0, 0.0, 1.0);
}
#endif
