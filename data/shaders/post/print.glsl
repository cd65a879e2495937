// The last pass: it stretches the picture over the screen, and may smooth its edges or add the glow.

#include "cover.glsl"

#ifdef FRAGMENT
uniform vec2 texel;
uniform sampler2D glow;
uniform float glow_strength;

#ifdef SMOOTH_EDGES
// Blurs along an edge and never across it, which fills in its steps. The edge's direction comes from the four
// pixels that are shaded together, so it costs two fetches where FXAA takes nine.
vec3 color_at(vec2 spot) {
    const float reach_px = 0.9;
    vec3 color = texelFetch(picture, ivec2(spot / texel), 0).rgb;
    float brightness = dot(color, vec3(0.35, 0.5, 0.15));
    vec2 along = vec2(dFdy(brightness), -dFdx(brightness));
    float contrast = max(abs(along.x), abs(along.y));
    vec2 offset = along / max(contrast, 1e-4) * (reach_px * clamp(contrast * 14.0 - 0.4, 0.0, 1.0)) * texel;
    return 0.5 * (texture(picture, spot + offset).rgb + texture(picture, spot - offset).rgb);
}
#else
vec3 color_at(vec2 spot) {
    return texture(picture, spot).rgb;
}
#endif

void main() {
    vec3 color = color_at(uv);
#ifdef GLOW
    // Screened and not added, so that what is bright already keeps its hue.
    color += (1.0 - color) * min(texture(glow, uv).rgb * glow_strength, 1.0);
#endif
    pixel = vec4(color, 1.0);
}
#endif
