// The interface: premultiplied colours, cut out by the coverage in the canvas's atlas, or multiplied by a picture.

#ifdef VERTEX
layout(location = 0) in vec2 pixel;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 colour;
uniform vec2 picture_size;
uniform vec2 atlas_size;
out vec2 uv;
out vec4 tint;

void main() {
    uv = texel / atlas_size;
    tint = colour;
    gl_Position = vec4((pixel / picture_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
#endif

#ifdef FRAGMENT
uniform sampler2D atlas;
in vec2 uv;
in vec4 tint;
out vec4 fragment;

void main() {
    fragment = tint * texture(atlas, uv);
}
#endif
