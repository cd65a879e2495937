// A point is on an average trunk in the bind pose.

uniform vec4 neck_hole;  // The centre and radii of an ellipse.
uniform float neck_hole_back_depth;
uniform vec4 arm_hole;
uniform vec4 pattern;       // Of waves, flames, hoops and lapels, the one that is worn is 1.
uniform vec4 blazon;        // Likewise of stripes, sash, chevron and halves.
uniform sampler2D emblem;  // The name and number in red, and with their outline in green.

float ellipse(vec2 point, vec2 center, vec2 radii) {
    return (length((point - center) / radii) - 1.0) * radii.x;
}

float pattern_distance(vec3 point) {
    float waves = point.y - 1.045 - 0.027 * smoothstep(0.0, 0.5, zigzag(point.x * 9.0));
    float lick = zigzag(point.x * 11.0 + 3.0 * point.y);
    float flames = 0.5 * (point.y - 1.02 - 0.24 * lick * lick - 0.02 * lick);
    float hoops = (zigzag(point.y * 9.0) - 0.16) / 9.0;
    float stripes = (zigzag(point.x * 11.0) - 0.2) / 11.0;
    float sash = abs(0.75 * point.x - 0.66 * (point.y - 1.17)) - 0.04;
    float chevron = abs(0.8 * (point.y - 1.02) - 0.6 * abs(point.x)) - 0.028;
    return dot(pattern.xyz, vec3(waves, flames, hoops) - 1.0) + dot(blazon, vec4(stripes, sash, chevron, point.x) - 1.0) + 1.0;
}

Paint paint_at(vec3 point) {
    vec3 color = cloth * (0.99 + 0.25 * min(point.y - 1.2, 0.1));
    lay(color, mix(dark, cloth, 0.15), pattern_distance(point));
    paint_side_panel(color, max(abs(point.z), point.y - 1.22));

    vec2 front = vec2(abs(point.x), point.y);
    float neck_depth = mix(neck_hole.w, neck_hole_back_depth, clamp(point.z / -0.07, 0.0, 1.0));
    float edge = min(ellipse(front, neck_hole.xy, vec2(neck_hole.z, neck_depth)), ellipse(front, arm_hole.xy, arm_hole.zw));
    paint_binding(color, edge, 0.0145);

    // Each lapel runs from a shoulder to the other hip, and the left lies over the right.
    float no_lapels = 2.0 - pattern.w - step(0.0, point.z);
    float over = 0.9 * (point.x - 0.46 * (point.y - 1.24));
    float under = max(0.9 * abs(point.x + 0.46 * (point.y - 1.24)), over + 0.026);
    lay(color, trim, max(over, 0.9 * (-point.x - 0.46 * (point.y - 1.24))) + no_lapels);
    paint_binding(color, under + no_lapels, 0.02);
    paint_binding(color, abs(over) + no_lapels, 0.02);

    const float emblem_size = 0.25;
    const float emblem_top = 1.315;
    vec2 on_emblem = vec2(0.5, 0.0) + vec2(point.x * sign(point.z), emblem_top - point.y) / emblem_size;
    float texels_per_pixel = 700.0 / pixels_per_metre;  // Fewer than there are, which keeps numbers crisp.
    float level = log2(texels_per_pixel);
#if QUALITY < HIGH
    level = floor(level + 0.5);  // A whole level is one fetch and not two.
#endif
    vec2 letters = textureLod(emblem, on_emblem, level).rg;
    letters *= step(0.045, abs(point.z));
    color = mix(mix(color, dark, letters.g), trim, letters.r);
#if QUALITY == HIGH
    vec2 weave = sin(vec2(point.x + point.y, point.x - point.y) * 210.0);
    float near = smoothstep(150.0, 400.0, pixels_per_metre) * (1.0 - untrimmed);
    color *= 1.0 - 0.06 * smoothstep(0.3, 0.8, weave.x * weave.y) * near * step(0.024, edge) * (1.0 - letters.g);
#endif
    return Paint(color, cloth_unlit, 0.03);
}
