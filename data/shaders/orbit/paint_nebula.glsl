// One side of the sky's box.

#include "../post/cover.glsl"

#ifdef FRAGMENT
#include "space.glsl"
#include "noise.glsl"

uniform mat3 facing;

// Gas in soft terraces, as a painter would lay it. It never quite reaches 1, so the thickest keeps its detail.
float terraces(float density) {
    float steps = max(density, 0.0) * 9.0;
    steps = mix(steps, floor(steps) + smoothstep(0.3, 0.7, fract(steps)), 0.6);
    return 1.0 - exp(-0.3 * steps);
}

void main() {
    vec3 way = normalize(facing * vec3(uv * 2.0 - 1.0, 1.0));
    vec3 warped = way + 0.16 * (vec3(noise(way * 3.6 + 3.0), noise(way * 3.6 + 11.0), noise(way * 3.6 + 23.0)) - 0.5);
    // The band lies near the planets' plane, so it serves a pilot as a horizon.
    float off_band = dot(warped, normalize(vec3(0.2, 1.0, 0.12)));
    float band = exp(-4.0 * off_band * off_band);
    float gas = billows(warped * 3.6, 6);
    float hue = smoothstep(-0.6, 0.6, 2.0 * way.x * way.z + (gas - 0.5) * 1.5);

    // It stays darker than any ship or torpedo.
    float thick = terraces((gas - 0.5) * 1.25 + band * 0.36 - 0.08);
    vec3 color = mix(hex(0x090A26), hex(0x1D1446), 0.3 + 0.7 * band);
    color = mix(color, mix(hex(0x17367E), hex(0x451F7C), hue), smoothstep(0.0, 0.55, thick));
    color = mix(color, mix(hex(0x1D6C9E), hex(0x8A2F8C), hue), smoothstep(0.45, 0.8, thick));
    color = mix(color, mix(hex(0x46A8B8), hex(0xCC5C92), hue), smoothstep(0.74, 0.95, thick));

    float dust = billows(warped * 5.2 + 31.0, 5) + band * 0.05;
    color += color * 0.22 * smoothstep(0.52, 0.62, dust);
    color = mix(color, hex(0x150F3A), smoothstep(0.615, 0.65, dust) * 0.45 + smoothstep(0.66, 0.72, dust) * 0.3);
    pixel = vec4(color + (lattice(ivec3(gl_FragCoord.xyz)) - 0.5) / 255.0, 1.0);
}
#endif
