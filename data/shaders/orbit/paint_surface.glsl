// The map of a body, by longitude and latitude. SURFACE names one of the functions here. Alpha is cloud on the
// home planet, and elsewhere how much the ground glows.

#include "../post/cover.glsl"

#ifdef FRAGMENT
#include "space.glsl"
#include "noise.glsl"

float past(float edge, float value) {
    return smoothstep(edge - 0.003, edge + 0.003, value);
}

vec4 sun(vec3 spot) {
    vec3 grain = cells(spot * 7.0 + noise(spot * 9.0));
    float heat = billows(spot * 3.0, 3) + 0.3 * smoothstep(0.0, 0.4, grain.y - grain.x);
    vec3 color = mix(hex(0xFFB02E), hex(0xFFDE5C), smoothstep(0.35, 0.6, heat));
    return vec4(mix(color, hex(0xFFF8C8), smoothstep(0.6, 0.85, heat)), 1.0);
}

vec4 lava(vec3 spot) {
    vec3 plate = cells(spot * 3.2 + 0.7 * billows(spot * 4.0, 3));
    float crack = plate.y - plate.x - 0.45 * smoothstep(0.55, 0.75, noise(spot * 2.0 + 5.0));
    vec3 rock = mix(hex(0x4A2A45), hex(0x7E4450), plate.z) * (0.75 + 0.5 * billows(spot * 12.0, 3));
    rock = mix(hex(0xC2352B), rock, smoothstep(0.05, 0.24, crack));
    vec3 melt = mix(hex(0xFFDE5C), hex(0xFF6A1F), smoothstep(-0.12, 0.07, crack));
    return vec4(mix(melt, rock, smoothstep(0.06, 0.08, crack)), smoothstep(0.2, 0.05, crack));
}

vec4 home(vec3 spot) {
    float height = billows(spot * 2.7 + 2.0, 6) + 0.012;
    float relief = height - 0.012 - billows(spot * 2.7 + 2.0 + vec3(0.02, 0.03, 0.01), 4);
    float damp = billows(spot * 4.0 + 9.0, 4);
    vec3 color = mix(hex(0x2268DC), hex(0x2C96F2), past(0.44, height) * 0.5 + smoothstep(0.35, 0.5, height) * 0.5);
    color = mix(color, hex(0x3CCFE0), past(0.495, height) * 0.55 + smoothstep(0.5, 0.52, height) * 0.45);
    color = mix(color, hex(0xF6E2A0), past(0.52, height));
    vec3 land = mix(hex(0x86CF58), hex(0x3DA35A), past(0.52, damp));
    land = mix(hex(0xE2C270), land, past(0.39, damp));
    land = mix(land, hex(0xA8906E), past(0.69, height));
    land = mix(land, hex(0xFFF8EC), past(0.745, height));
    color = mix(color, land * (1.0 + relief * 5.0), past(0.53, height));
    color = mix(color, hex(0xEAF7FF), past(0.94, abs(spot.y) + (damp - 0.5) * 0.3));

    vec3 swirl = spot * vec3(4.2, 9.0, 4.2) + 0.9 * noise(spot * 4.0 + 17.0);
    float cloud = billows(swirl + 40.0, 4);
    return vec4(color, smoothstep(0.595, 0.605, cloud) * 0.65 + smoothstep(0.62, 0.635, cloud) * 0.35);
}

vec4 gas(vec3 spot) {
    // Storms on opposite sides, round which the bands part.
    vec3 side = spot.x > 0.0 ? spot : -spot;
    float storm = length((side - normalize(vec3(1.0, -0.33, 0.0))) * vec3(1.0, 1.7, 1.0));
    float eddies = billows(spot * vec3(5.0, 9.0, 5.0) + 2.0 * noise(spot * 6.0), 4) - 0.5;
    float level = spot.y + eddies * 0.13 + (side.y + 0.31) * sign(spot.x) * -0.8 * smoothstep(0.5, 0.15, storm);
    float stripe = noise(vec3(level * 9.0, 0.5, 0.5)) * 0.7 + noise(vec3(level * 26.0, 3.5, 0.5)) * 0.3;
    vec3 color = mix(hex(0xA8503F), hex(0xDE8648), smoothstep(0.3, 0.33, stripe));
    color = mix(color, hex(0xF5BC72), smoothstep(0.45, 0.48, stripe));
    color = mix(color, hex(0xFFE9C2), smoothstep(0.6, 0.63, stripe));
    color = mix(color, hex(0x9A5C8E), smoothstep(0.72, 1.0, abs(level)) * 0.7);
    storm += eddies * 0.08;
    vec3 eye = mix(hex(0xD8483F), hex(0xFF9468), smoothstep(-0.3, 0.3, sin(storm * 62.0)));
    color = mix(color, hex(0xFFE9C2), 1.0 - past(0.24, storm));
    return vec4(mix(eye, color, past(0.21, storm)) * (1.0 + eddies * 0.25), 0.0);
}

vec4 ice(vec3 spot) {
    vec3 floe = cells(spot * 2.8 + 0.6 * billows(spot * 3.0, 3));
    vec3 color = mix(hex(0xA6DDF5), hex(0xF2FBFF), smoothstep(0.3, 0.7, floe.z * 0.5 + billows(spot * 6.0, 3) * 0.5));
    float crack = floe.y - floe.x;
    color = mix(hex(0x6CC4F5), color, smoothstep(0.0, 0.22, crack));
    return vec4(mix(hex(0x2FA8E0), color, smoothstep(0.03, 0.05, crack)), smoothstep(0.06, 0.02, crack) * 0.6);
}

float crater_shade(vec3 point) {
    vec3 nearest = cells(point);
    float across = nearest.x / (0.25 + 0.25 * nearest.z);
    return 1.0 + 0.22 * smoothstep(1.3, 1.0, across) - smoothstep(1.0, 0.92, across) * (0.36 + 0.16 * across * across);
}

vec4 moon(vec3 spot) {
    vec3 color = mix(hex(0x968FB0), hex(0xD5CEDC), smoothstep(0.44, 0.5, billows(spot * 2.2, 4)));
    return vec4(color * crater_shade(spot * 2.6) * mix(1.0, crater_shade(spot * 7.0), 0.6), 0.0);
}

void main() {
    float latitude = (uv.y - 0.5) * pi;
    float longitude = uv.x * 2.0 * pi;
    pixel = SURFACE(vec3(sin(longitude) * cos(latitude), sin(latitude), cos(longitude) * cos(latitude)));
}
#endif
