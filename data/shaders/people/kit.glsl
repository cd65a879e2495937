// What a top and a bottom share.

uniform vec3 cloth;
uniform vec3 dark;
uniform vec3 trim;
uniform float untrimmed;  // A metre for casual clothes, which moves every trim out of reach; else 0.

const float cloth_unlit = 0.16;

// A dark panel down the side, piped on both edges. `distance` is from the panel's middle line.
void paint_side_panel(inout vec3 color, float distance) {
    lay(color, trim, distance - 0.041 + untrimmed);
    lay(color, dark, distance - 0.032 + untrimmed);
}

// A pale binding with a dark line inside it. `distance` is from the edge of the cloth.
void paint_binding(inout vec3 color, float distance, float width) {
    lay(color, dark, distance - 1.5 * width + untrimmed);
    lay(color, trim, distance - width + untrimmed);
}
