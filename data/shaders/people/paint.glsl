// Bodies are painted with flat shapes, each given as a distance in metres that is negative inside.

// What a material's `paint_at(vec3 point)` returns.
struct Paint {
    vec3 color;   // As on the screen.
    float unlit;  // How far it ignores the light, from 0 to 1.
    float gloss;
};

// The fragment shader sets this before it paints.
float pixels_per_metre;

// 1 inside a shape and 0 outside, with an edge one pixel soft.
float inside(float distance) {
    return clamp(0.5 - distance * pixels_per_metre, 0.0, 1.0);
}

void lay(inout vec3 color, vec3 coat, float distance) {
    color = mix(color, coat, inside(distance));
}

// A line along x, with round ends.
float stroke(vec2 point, float half_length, float radius) {
    return length(vec2(max(abs(point.x) - half_length, 0.0), point.y)) - radius;
}

// From 0 up to a half and down again, once for each unit of x.
float zigzag(float x) {
    return abs(fract(x + 0.5) - 0.5);
}
