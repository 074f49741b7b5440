#version 450
#include "mesh.glsl"
#include "surface.glsl"

layout(location = 0) out Surface interpolated;
layout(location = 11) flat out uint piece;

void main() {
  SurfacePoint vertex = mesh_vertex(gl_VertexID);
  interpolated = view_surface(vertex, posed_vertex(gl_VertexID, vertex.position));
  piece = frame.first_piece + vertex.piece;
  float depth = -interpolated.position.z;
  float z = 2.0 * frame.far_depth * (depth - frame.near_depth) / (frame.far_depth - frame.near_depth) - depth;
  gl_Position = vec4(clip_from_picture(frame.focal * interpolated.position.xy, depth), z, depth);
}
