// A point is in head space.

uniform vec3 hair;

Paint paint_at(vec3 point) {
    return Paint(hair * mix(0.92, 1.22, clamp(point.y / 0.3, 0.0, 1.0)), 0.0, 0.03);
}
