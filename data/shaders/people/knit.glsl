// A sock, a wristband or a sleeve with two stripes, on bare skin. Of a point, z is how far past its edge it lies.

uniform vec3 skin;
uniform vec3 dye;
uniform vec3 stripe;

Paint paint_at(vec3 point) {
    const float stripes_center = 0.037;
    const float stripe_offset = 0.0135;
    const float stripe_half_width = 0.007;
    float knitted = inside(-point.z);
    vec3 color = mix(skin, dye, knitted);
    lay(color, stripe, abs(abs(point.z - stripes_center) - stripe_offset) - stripe_half_width);
    return Paint(color, 0.1 * knitted, 0.09 - 0.07 * knitted);
}
