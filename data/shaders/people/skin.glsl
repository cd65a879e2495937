// Skin, and knitted or plain things that lie on it. Of a point, x is how pale the skin is, y how flushed, and z
// how far under the cover.

uniform vec3 skin;
uniform vec3 cover;
uniform vec3 stripe;

Paint paint_at(vec3 point) {
    const float stripes_center = 0.037;
    const float stripe_spacing = 0.0135;
    const float stripe_half_width = 0.007;
    vec3 color = mix(skin, skin * 0.8 + vec3(0.22, 0.15, 0.13), 0.75 * point.x);
    color *= 1.0 + vec3(0.04, -0.03, -0.02) * point.y;
    float covered = inside(cover_start - point.z);
    color = mix(color, cover, covered);
    lay(color, stripe, max(abs(abs(point.z - stripes_center) - stripe_spacing) - stripe_half_width, cover_start - point.z));
    return Paint(color, 0.0, 0.09 - 0.07 * covered);
}
