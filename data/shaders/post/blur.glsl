// A binomial blur along one line, of what is brighter than a threshold.

#include "cover.glsl"

#ifdef FRAGMENT
uniform vec2 stride;
uniform float threshold;

vec3 bright_at(vec2 spot) {
    vec3 color = texture(picture, spot).rgb;
    if (threshold == 0.0) return color;
    float brightness = mix(max(max(color.r, color.g), color.b), dot(color, vec3(0.3, 0.5, 0.2)), 0.4);
    return color * smoothstep(threshold, 1.0, brightness);
}

void main() {
    const float weights[4] = float[](20.0, 15.0, 6.0, 1.0);
    vec3 sum = bright_at(uv) * weights[0];
    for (int tap = 1; tap < 4; ++tap) {
        sum += (bright_at(uv + stride * float(tap)) + bright_at(uv - stride * float(tap))) * weights[tap];
    }
    pixel = vec4(sum / 64.0, 1.0);
}
#endif
