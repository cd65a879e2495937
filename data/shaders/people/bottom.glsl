// Of a point, x is up from the hem, y out from the leg's axis and z forward.

uniform float hem_radius;

Paint paint_at(vec3 point) {
    vec3 color = cloth * 0.97;
    paint_side_panel(color, max(abs(point.z), 0.06 - point.y));
    paint_binding(color, point.x, 0.026);
    // The end of the leg is closed, and painted as the dark inside it.
    lay(color, mix(dark, cloth, untrimmed) * 0.55, max(point.x - 0.012, length(point.yz) - hem_radius));
    return Paint(color, cloth_unlit, 0.04);
}
