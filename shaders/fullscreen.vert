#version 450

layout(location = 0) out vec2 uv;

void main() {
  uv = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(2.0 * uv - 1.0, 0, 1);
}
