#version 450
// How each triangle has turned and stretched. Only the points are consulted, so skins, morphs and sequences all get
// their normals and their strokes' frames in the same way.
#include "deform.glsl"
#include "mesh.glsl"
#include "quaternion.glsl"

layout(std430, binding = kOutputBlock) writeonly buffer OutputBlock { uvec4 posed_triangles[]; };

// The triangle laid flat: its first edge is (x, 0), and its second (y, z).
struct Flat {
  mat3 axes;
  vec3 edges;
};

Flat laid_flat(vec3 a, vec3 b, vec3 c) {
  vec3 along = (b - a) / max(distance(a, b), 1e-18);
  vec3 across = c - a - along * dot(c - a, along);
  float height = length(across);
  across /= max(height, 1e-18);
  return Flat(mat3(along, across, cross(along, across)), vec3(distance(a, b), dot(c - a, along), height));
}

void main() {
  uint i = gl_GlobalInvocationID.x;
  if (i >= uint(posed_triangles.length())) return;
  ivec3 v = ivec3(mesh_corner(i, 0u), mesh_corner(i, 1u), mesh_corner(i, 2u));
  Flat rest = laid_flat(mesh_vertex(v.x).position, mesh_vertex(v.y).position, mesh_vertex(v.z).position);
  Flat now = laid_flat(points[vertex_points[v.x]].xyz, points[vertex_points[v.y]].xyz, points[vertex_points[v.z]].xyz);

  // The turn in the plane that best matches the map between the two (its polar decomposition).
  vec2 twist = vec2(now.edges.x * rest.edges.z + now.edges.z * rest.edges.x,
                    now.edges.x * rest.edges.y - now.edges.y * rest.edges.x);
  twist /= max(abs(twist.x) + abs(twist.y), 1e-30);
  float area = now.edges.x * now.edges.z;
  float rest_area = rest.edges.x * rest.edges.z;
  bool has_area = min(area, rest_area) > 1e-16;
  twist = normalize(twist);
  mat3 axes = now.axes * mat3(twist.x, twist.y, 0, -twist.y, twist.x, 0, 0, 0, 1) * transpose(rest.axes);
  turns[i] = has_area ? area * turn_from_axes(axes) : vec4(0);
  posed_triangles[i] = uvec4(v, floatBitsToUint(stretch_of(area, rest_area)));
}
