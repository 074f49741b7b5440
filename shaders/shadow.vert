#version 450
// The model as the key light sees it.
#include "frame.glsl"
#include "mesh.glsl"
#include "pose.glsl"

layout(location = 0) out vec2 uv;

void main() {
  SurfacePoint vertex = mesh_vertex(gl_VertexID);
  uv = vertex.uv;
  vec4 in_view = frame.view_from_body * vec4(posed_vertex(gl_VertexID, vertex.position).position, 1);
  gl_Position = vec4(2.0 * (frame.shadow_from_view * in_view).xyz - 1.0, 1);
}
