// A skinned body. One of PLAIN, KNIT, FACE, HAIR, TOP, BOTTOM and SHOE says how it is painted. The low preset
// lights each vertex, and the others each pixel.

#include "people/shine.glsl"
#include "people/paint.glsl"
#include "people/flex.glsl"
#if defined(TOP) || defined(BOTTOM)
#include "people/kit.glsl"
#endif

#if defined(PLAIN)
#include "people/plain.glsl"
#elif defined(KNIT)
#include "people/knit.glsl"
#elif defined(FACE)
#include "people/face.glsl"
#elif defined(HAIR)
#include "people/hair.glsl"
#elif defined(TOP)
#include "people/top.glsl"
#elif defined(BOTTOM)
#include "people/bottom.glsl"
#else
#include "people/shoe.glsl"
#endif

// Paint with no edges in it needs no work at each pixel.
#if QUALITY == LOW && (defined(PLAIN) || defined(HAIR))
#define PAINT_VERTICES
#endif

uniform float glow;
uniform float warmth;

float warmth_at(vec3 point) {
#if defined(PLAIN)
    return warmth;
#elif defined(KNIT)
    return step(point.z, 0.0);
#elif defined(FACE)
    return 1.0;
#elif defined(HAIR)
    return 0.3;
#else
    return 0.0;
#endif
}

// Pale bands that run up the body, brightest at its outline.
float shimmer(vec3 position, vec3 normal, vec3 to_eye) {
    float band = 4.0 * abs(fract(1.2 * position.y - 2.0 * frame.time_s) - 0.5);
    return glow * (0.24 + 0.2 * band * band) * (1.15 - dot(normal, to_eye));
}

#ifdef VERTEX
#define BETWEEN out
#else
#define BETWEEN in
#endif

#if defined(PAINT_VERTICES)
BETWEEN vec3 color;
#elif QUALITY == LOW
BETWEEN vec3 paint_point;
BETWEEN vec4 light;  // A factor on the paint, and the rim.
#else
BETWEEN vec3 paint_point;
BETWEEN vec4 normal_and_openness;
BETWEEN vec4 position_and_sunlight;
#endif

#ifdef VERTEX

layout(location = 0) in vec3 model_position;
layout(location = 1) in vec3 model_paint_point;
layout(location = 2) in vec4 model_normal_and_openness;
layout(location = 3) in uvec4 joints;
layout(location = 4) in vec4 weights;

// Each column here is a row of the joint's matrix, so points are multiplied from the left.
uniform vec4 palette[3 * JOINT_COUNT];

mat3x4 joint_matrix(uint joint) {
    return mat3x4(palette[3u * joint], palette[3u * joint + 1u], palette[3u * joint + 2u]);
}

mat3x4 blended_matrix() {
#if defined(FACE)
    return joint_matrix(uint(HEAD_JOINT));
#elif defined(HAIR) || defined(SHOE)
    return joint_matrix(joints.x) * weights.x + joint_matrix(joints.y) * weights.y;
#elif QUALITY == LOW
    vec3 share = weights.xyz / (1.0 - weights.w);
    return joint_matrix(joints.x) * share.x + joint_matrix(joints.y) * share.y + joint_matrix(joints.z) * share.z;
#else
    return joint_matrix(joints.x) * weights.x + joint_matrix(joints.y) * weights.y +
           joint_matrix(joints.z) * weights.z + joint_matrix(joints.w) * weights.w;
#endif
}

void main() {
    mat3x4 to_world = blended_matrix();
    vec3 normal = normalize(vec4(model_normal_and_openness.xyz, 0.0) * to_world);
#if defined(FACE) || defined(HAIR)
    vec3 position = vec4(model_position + jaw_drop(model_paint_point), 1.0) * to_world;
#else
    vec3 position = vec4(model_position, 1.0) * to_world;
#endif
#if defined(TOP)
    position += billow(model_position, normal, 1.0 - smoothstep(0.99, 1.24, model_paint_point.y));
#elif defined(BOTTOM)
    position += billow(model_position, normal, 1.0 - smoothstep(0.0, 0.3, model_paint_point.x));
#endif
    float open = model_normal_and_openness.w;
#ifdef HAIR
    open *= open;
#endif
    gl_Position = frame.view_projection * vec4(position, 1.0);
#if QUALITY == LOW
    vec3 to_eye = normalize(frame.eye - position);
    float sunlit = sun_on_person(position);
    Shine shine = shine_on(normal, to_eye, open, sunlit, warmth_at(model_paint_point));
    shine.diffuse += near_lamp(position, normal, open, sunlit);
    float rim = shine.rim + 1.5 * shimmer(position, normal, to_eye);
#if defined(PAINT_VERTICES) || defined(KNIT)
    rim += 0.3 * open * sky_sheen(normal, to_eye);
#endif
#endif
#if defined(PAINT_VERTICES)
    color = lit_at_vertices(paint_at(model_paint_point).color, screen_factor(shine.diffuse), rim);
#elif QUALITY == LOW
    paint_point = model_paint_point;
    light = vec4(screen_factor(shine.diffuse), rim);
#else
    paint_point = model_paint_point;
    normal_and_openness = vec4(normal, open);
    position_and_sunlight = vec4(position, sun_on_person(position));
#endif
}

#elif defined(PAINT_VERTICES)

out vec4 pixel;

void main() {
    pixel = vec4(color, 1.0);
}

#else

out vec4 pixel;

#if QUALITY == LOW
vec3 lit(Paint paint) {
    return lit_at_vertices(paint.color, mix(light.rgb, vec3(1.0), paint.unlit), light.a);
}
#else
vec3 lit(Paint paint) {
    vec3 position = position_and_sunlight.xyz;
    vec3 normal = normalize(normal_and_openness.xyz);
    vec3 to_eye = normalize(frame.eye - position);
    float open = clamp(normal_and_openness.w, 0.0, 1.0);
    float sunlit = cast_shadow(position, normal);
#ifdef FACE
    sunlit = mix(0.4, 1.0, sunlit);  // Hair never puts a face in the dark.
#endif
    sunlit *= position_and_sunlight.w;
    Shine shine = shine_on(normal, to_eye, open, sunlit, warmth_at(paint_point));
    shine.diffuse = mix(shine.diffuse + near_lamp(position, normal, open, sunlit), vec3(1.0), paint.unlit);
    vec3 glint = sun_glint(normal, to_eye) * (paint.gloss * sunlit * open) + 0.45 * shimmer(position, normal, to_eye);
#ifdef HAIR
    // A broken band of sky along the top of each lock.
    vec3 strand = normalize(normal + vec3(0.0, 0.05 * sin(38.0 * atan(paint_point.x, paint_point.z)), 0.0));
    float sheen = smoothstep(0.86, 0.95, dot(strand, normalize(to_eye + vec3(0.0, 1.1, 0.0))));
    glint += (0.55 * paint.color * paint.color + 0.018) * (sheen * open);
#endif
    return lit_at_pixel(paint.color, shine, glint);
}
#endif

void main() {
#ifdef KNIT
    pixels_per_metre = 1.0 / max(fwidth(paint_point.z), 1e-6);
#else
    pixels_per_metre = 1.0 / max(0.6 * length(fwidth(paint_point)), 1e-6);
#endif
    pixel = vec4(lit(paint_at(paint_point)), 1.0);
}

#endif
