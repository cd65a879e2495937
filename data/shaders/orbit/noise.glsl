// Solid noise, which wraps a sphere with no seam. It is only used to paint textures, once.

vec3 hash(vec3 cell) {
    uvec3 v = uvec3(ivec3(cell) + 4096) * 1664525u + 1013904223u;
    v += v.yzx * v.zxy;
    v ^= v >> 16u;
    v.x += v.y * v.z;
    v.y += v.z * v.x;
    v.z += v.x * v.y;
    return vec3(v >> 8u) / 16777216.0;
}

float lattice(ivec3 cell) {
    uint h = uint(cell.x * 374761393 + cell.y * 668265263 + cell.z * 1274126177);
    h = (h ^ (h >> 13u)) * 1540483477u;
    return float((h ^ (h >> 15u)) & 65535u) / 65535.0;
}

// From 0 to 1, in blotches about one unit across.
float noise(vec3 point) {
    ivec3 c = ivec3(floor(point));
    vec3 t = smoothstep(0.0, 1.0, fract(point));
    vec4 low = vec4(lattice(c), lattice(c + ivec3(1, 0, 0)), lattice(c + ivec3(0, 1, 0)), lattice(c + ivec3(1, 1, 0)));
    c.z += 1;
    vec4 high = vec4(lattice(c), lattice(c + ivec3(1, 0, 0)), lattice(c + ivec3(0, 1, 0)), lattice(c + ivec3(1, 1, 0)));
    vec4 face = mix(low, high, t.z);
    vec2 edge = mix(face.xy, face.zw, t.y);
    return mix(edge.x, edge.y, t.x);
}

// Each octave is turned, which hides the lattice.
float billows(vec3 point, int octaves) {
    const mat3 turn = mat3(0.0, 0.8, 0.6, -0.8, 0.36, -0.48, -0.6, -0.48, 0.64);
    float sum = 0.0;
    float weight = 0.5;
    for (int octave = 0; octave < octaves; ++octave) {
        point = turn * point + 7.3;
        sum += (noise(point) - 0.5) * weight;
        point *= 2.05;
        weight *= 0.5;
    }
    return 0.5 + sum;
}

// The distances to the nearest and the second nearest of some scattered points, and a number for the nearest.
vec3 cells(vec3 point) {
    vec3 found = vec3(9.0, 9.0, 0.0);
    for (int neighbour = 0; neighbour < 27; ++neighbour) {
        vec3 cell = floor(point) + vec3(neighbour % 3, neighbour / 3 % 3, neighbour / 9) - 1.0;
        vec3 offset = hash(cell);
        float apart = distance(cell + offset, point);
        found = apart < found.x ? vec3(apart, found.x, fract(offset.x * 37.0)) : vec3(found.x, min(found.y, apart), found.z);
    }
    return found;
}
