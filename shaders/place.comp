#version 450
// Turns the anchors that lie on one part of the mesh into particles.
#include "material.glsl"
#include "mesh.glsl"

layout(local_size_x = 256) in;

struct Anchor {
  uint triangle;
  uint seed;
  vec2 weights;
};

layout(std430, binding = kAnchorBlock) readonly buffer AnchorBlock { Anchor anchors[]; };
layout(std430, binding = kParticleBlock) writeonly buffer ParticleBlock { SurfacePoint particles[]; };
layout(std430, binding = kScratchBlock) readonly buffer ScratchBlock { uint chosen[]; };

void main() {
  if (gl_GlobalInvocationID.x >= uint(chosen.length())) return;
  uint index = chosen[gl_GlobalInvocationID.x];
  Anchor anchor = anchors[index];
  vec3 weights = vec3(1.0 - anchor.weights.x - anchor.weights.y, anchor.weights);

  Surface sum = Surface(vec3(0), vec3(0), vec3(0), vec3(0), vec2(0), vec4(0));
  for (uint k = 0u; k < 3u; ++k) {
    SurfacePoint vertex = mesh_vertex(mesh_corner(anchor.triangle, k));
    sum.position += weights[k] * vertex.position;
    sum.normal += weights[k] * vertex.normal;
    sum.along_u += weights[k] * unpackSnorm4x8(vertex.along_u).xyz;
    sum.along_v += weights[k] * unpackSnorm4x8(vertex.along_v).xyz;
    sum.uv += weights[k] * vertex.uv;
    sum.color += weights[k] * unpackUnorm4x8(vertex.color);
  }
  particles[index] =
      SurfacePoint(sum.position, packUnorm4x8(with_material(sum.color, sum.uv)), unit_normal(sum.normal), anchor.seed,
                   sum.uv, packSnorm4x8(vec4(sum.along_u, 0)), packSnorm4x8(vec4(sum.along_v, 0)));
}
