// Skin, or anything else of one colour. Of a point, x is how pale it is and y how flushed.

uniform vec3 dye;

Paint paint_at(vec3 point) {
    vec3 color = mix(dye, dye * 0.8 + vec3(0.22, 0.15, 0.13), 0.75 * point.x);
    return Paint(color * mix(vec3(1.0), vec3(0.91, 0.8, 0.79), point.y), 0.0, 0.09);
}
