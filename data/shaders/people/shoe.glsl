// A point is in shoe space: from the ground under the ankle, with the toe toward +z.

uniform vec3 canvas;
uniform vec3 trim;

const vec3 rubber = vec3(0.96, 0.95, 0.92);

void paint_laces(inout vec3 color, vec3 point) {
    const vec2 top_lace = vec2(0.158, 0.068);
    const vec2 down_instep = vec2(-0.526, 0.85);
    const float spacing = 0.034;
    float along = dot(point.yz - top_lace, down_instep);
    float height = dot(point.yz - top_lace, vec2(down_instep.y, -down_instep.x));
    float throat = max(max(abs(point.x) - 0.034, -height - 0.045), abs(along - spacing) - 1.6 * spacing);
    lay(color, trim * 0.8, throat);
    lay(color, rubber, max(throat + 0.003, zigzag(along / spacing) * spacing - 0.0085));
}

Paint paint_at(vec3 point) {
    vec3 color = canvas;
    float heel_counter = point.z + 0.0175 + 0.25 * point.y;
    lay(color, trim, heel_counter);
    float bolt = abs(point.y - 0.092 + 0.1 * point.z - 0.03 * zigzag(point.z * 22.0)) - 0.009;
    lay(color, rubber, max(bolt, max(abs(point.z - 0.035) - 0.07, 0.04 - abs(point.x))));
    float collar = 0.17 - point.y - 0.15 * point.z;
    lay(color, trim, collar);
    paint_laces(color, point);
    float toe_cap = length(point.yz - vec2(0.03, 0.235)) - 0.078;
    lay(color, rubber, min(toe_cap, point.y - 0.051));
    lay(color, trim, point.y - 0.013);
    return Paint(color, 0.08, 0.1);
}
