// What is the same for a whole frame. gfx::Stage fills it in; colours are linear.

#define LOW 0
#define MEDIUM 1
#define HIGH 2
#ifndef QUALITY
#define QUALITY LOW
#endif

layout(std140) uniform Frame {
    mat4 view_projection;
    mat4 shadow_matrix;  // From the world to the shadow map's coordinates and depth.
    vec3 eye;
    float pixel_angle;   // How many metres a pixel covers one metre away.
    vec3 to_sun;
    float time_s;
    vec3 sun_color;
    float shadow_blur;   // The radius of a cast shadow's edge, as a fraction of the shadow map.
    vec3 sky_fill;
    vec3 ground_fill;
    vec3 rim_color;
    vec3 to_rim;         // The rim light follows the camera: it is always behind, above and to the right.
    vec2 shadow_slant;   // How far along x and z a shadow falls for each metre of height.
    vec2 pixels;         // The size of the picture.
    vec4 shade_area;     // The scale and offset from x and z to the shade map's coordinates.
} frame;
