// The sky, and the sea and its islands far below. It is dear, and is drawn once, onto the sides of a box.
#include "../post/cover.glsl"

#ifdef FRAGMENT
uniform mat3 facing;  // Right, up and ahead.
uniform float dip;    // From so high, the horizon lies this far below level.

vec3 hex(int color) {
    return vec3(color >> 16 & 255, color >> 8 & 255, color & 255) / 255.0;
}

float speckle(vec2 cell) {
    vec3 mixed = fract(cell.xyx * vec3(0.1277, 0.1639, 0.0911));
    mixed += dot(mixed, mixed.yzx + 27.17);
    return fract((mixed.x + mixed.y) * mixed.z);
}

float mottle(vec2 point) {
    vec2 cell = floor(point);
    vec2 within = smoothstep(0.0, 1.0, point - cell);
    return mix(mix(speckle(cell), speckle(cell + vec2(1.0, 0.0)), within.x),
               mix(speckle(cell + vec2(0.0, 1.0)), speckle(cell + 1.0), within.x), within.y);
}

// Above 0 on land.
float relief(vec2 point) {
    const mat2 finer = mat2(1.7, 1.2, -1.2, 1.7);
    float height = -0.545;
    for (float weight = 0.53; weight > 0.02; weight *= 0.47) {
        height += weight * mottle(point);
        point = finer * point + 7.3;
    }
    return height;
}

// Rows of fields, with hedges between them.
vec3 farmland(vec2 point, float height) {
    vec2 plot = mat2(0.87, 0.5, -0.5, 0.87) * point * 15.0 + 14.0 * height;
    plot.x += 3.0 * speckle(vec2(floor(plot.y), 4.0));
    float crop = speckle(floor(plot));
    vec3 color = crop < 0.75 ? mix(hex(0x62BA62), hex(0xB4DC6C), crop / 0.75) : hex(crop < 0.92 ? 0xEBD87A : 0xD9AE86);
    vec2 edge = abs(fract(plot) - 0.5);
    return mix(color, hex(0x449C66), 0.6 * smoothstep(0.4, 0.48, max(edge.x, edge.y)));
}

vec3 ground(vec2 point) {
    float height = relief(point);
    float soft = fwidth(height);
    vec3 color = mix(hex(0x1F7FD6), hex(0x2AA9E2), smoothstep(-0.3, -0.07, height));
    color = mix(color, hex(0x5FE0D8), smoothstep(-0.1, -0.005, height));
    float ripples = smoothstep(0.8, 0.95, mottle(point * vec2(70.0, 38.0)));
    float surf = smoothstep(0.003 + soft, 0.0, abs(height + 0.022)) + smoothstep(-0.009, -0.002, height);
    color = mix(color, vec3(1.0), 0.1 * ripples + 0.45 * min(surf, 1.0));
    if (height < -0.01) return color;

    float crowns = mottle(point * 85.0);
    float wooded = smoothstep(0.125, 0.135, height + 0.03 * crowns + 0.12 * (mottle(point * 7.0) - 0.6));
    vec3 land = mix(farmland(point, height), mix(hex(0x2F8A62), hex(0x6CBC62), crowns), wooded);
    land = mix(hex(0xFBEBBC), land, smoothstep(0.016 - soft, 0.016 + soft, height));
    float slope = (height - relief(point + 0.012)) * 60.0 * smoothstep(0.05, 0.22, height);
    land *= 1.0 + vec3(0.26, 0.2, 0.08) * clamp(slope, -1.0, 1.0);
    return mix(color, land, smoothstep(-soft, soft, height));
}

void main() {
    vec3 sight = normalize(facing * vec3(uv * 2.0 - 1.0, 1.0));
    float rise = sight.y + dip;
    vec3 color = mix(hex(0xFFE9D2), hex(0xEAF7FF), smoothstep(0.0, 0.1, rise));
    color = mix(color, hex(0x8FD5FA), smoothstep(0.03, 0.22, rise));
    color = mix(color, hex(0x52B0F4), smoothstep(0.15, 0.5, rise));
    color = mix(color, hex(0x2F86E4), smoothstep(0.5, 1.2, rise));
    if (rise > 0.25) {
        vec2 aloft = sight.xz / (rise + 0.3);
        float wisps = relief(aloft * vec2(2.2, 6.0) + 3.0 * mottle(aloft * 2.0));
        color = mix(color, vec3(1.0), 0.55 * smoothstep(0.0, 0.36, wisps) * smoothstep(0.25, 0.6, rise));
    }
    if (rise < 0.0) {
        vec2 point = sight.xz / (0.03 - rise) * 1.5 + vec2(11.3, 4.1);
        vec3 below = ground(point) * mix(vec3(1.0), vec3(0.8, 0.87, 0.96), smoothstep(0.6, 0.75, mottle(point * 2.6 + 40.0)));
        below = mix(below, hex(0xA9DAFA), 0.2 + 0.62 * smoothstep(-0.55, -0.03, rise));
        color = mix(color, below, smoothstep(0.0, -0.09, rise));
    }
    pixel = vec4(color, 1.0);
}
#endif
