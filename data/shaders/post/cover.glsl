// One triangle over the whole target, made with no vertices.

#ifdef VERTEX
noperspective out vec2 uv;

void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
#else
noperspective in vec2 uv;
out vec4 pixel;
uniform sampler2D picture;
#endif
