#version 450
#include "mesh.glsl"
#include "surface.glsl"
#define VARYING out
#include "mesh_varyings.glsl"

void main() {
  SurfacePoint vertex = mesh_vertex(gl_VertexID);
  Surface surface = view_surface(vertex, posed_vertex(gl_VertexID, vertex.position));
  mesh_position = surface.position;
  mesh_normal = surface.normal;
  mesh_along_u = surface.along_u;
  mesh_along_v = surface.along_v;
  mesh_uv = surface.uv;
  mesh_color = surface.color;
  mesh_earlier = surface.earlier;
#ifdef DEFORMED
  mesh_rest = surface.rest;
  mesh_axes = surface.axes;
#endif
  piece = frame.first_piece + vertex.piece;
  gl_Position = clip_from_view(surface.position);
}
