// What moves without joints.

uniform float mouth_open;
uniform vec3 cloth_sway;

// An open mouth draws the chin down and sinks between the lips. A point is in head space.
vec3 jaw_drop(vec3 point) {
    float jaw = (1.0 - smoothstep(-0.135, -0.095, point.y)) * smoothstep(-0.02, 0.09, point.z);
    float hollow = 1.0 - smoothstep(0.0, 0.05, length((point.xy - vec2(0.0, -0.118)) * vec2(0.8, 1.6)));
    return mouth_open * jaw * vec3(0.0, -0.02, -0.004 - 0.022 * hollow);
}

// Loose cloth fills out and ripples on the side that trails. The side that leads stays put, or the body would
// come through it.
vec3 billow(vec3 point, vec3 normal, float looseness) {
    float strength = length(cloth_sway);
    float trailing = smoothstep(-0.4, 0.7, dot(normal, cloth_sway) / max(strength, 1e-4));
    float ripple = 0.5 + 0.5 * sin(34.0 * point.x + 27.0 * point.y + 21.0 * point.z + 23.0 * frame.time_s);
    return (0.8 * cloth_sway + 0.4 * normal * strength * ripple) * (trailing * looseness);
}
