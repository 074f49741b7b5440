#version 450
// Turns the anchors that lie on one part of the mesh into particles.
#include "material.glsl"
#include "mesh.glsl"

layout(local_size_x = 256) in;

layout(std430, binding = kAnchorBlock) readonly buffer AnchorBlock { Anchor anchors[]; };
layout(std430, binding = kParticleBlock) writeonly buffer ParticleBlock { Particle particles[]; };
layout(std430, binding = kScratchBlock) readonly buffer ScratchBlock { uint chosen[]; };

const float kLeastCurvature = 0.4;  // radians a radius

void main() {
  if (gl_GlobalInvocationID.x >= uint(chosen.length())) return;
  uint index = chosen[gl_GlobalInvocationID.x];
  Anchor anchor = anchors[index];
  vec3 weights = vec3(1.0 - anchor.weights[0] - anchor.weights[1], anchor.weights[0], anchor.weights[1]);

  Surface sum = Surface(vec3(0), vec3(0), vec3(0), vec3(0), vec2(0), vec4(0), vec3(0), vec3(0), mat3(1), 0.0);
  SurfacePoint vertex = mesh_vertex(mesh_corner(anchor.triangle, 2u));
  bool is_flat = true;
  for (uint k = 0u; k < 3u; ++k) {
    SurfacePoint before = vertex;
    vertex = mesh_vertex(mesh_corner(anchor.triangle, k));
    is_flat = is_flat &&
              distance(vertex.normal, before.normal) <= kLeastCurvature * distance(vertex.position, before.position);
    sum.position += weights[k] * vertex.position;
    sum.normal += weights[k] * vertex.normal;
    sum.along_u += weights[k] * unpackSnorm4x8(vertex.along_u).xyz;
    sum.along_v += weights[k] * unpackSnorm4x8(vertex.along_v).xyz;
    sum.uv += weights[k] * vertex.uv;
    sum.color += weights[k] * unpackUnorm4x8(vertex.color);
  }
  bool is_cut_away;
  vec4 color = with_material(sum.color, sum.uv, is_cut_away);
  uint flags = (material_is_foliage ? kFoliageBit : 0u) | (is_flat ? kFlatBit : 0u);
  particles[index] = Particle(sum.position, packUnorm4x8(color), sum.uv, packSnorm4x8(vec4(sum.along_u, 0)),
                              packSnorm4x8(vec4(sum.along_v, 0)), pack_normal(unit_normal(sum.normal)) | flags,
                              vertex.piece, anchor.seed, is_cut_away ? 0.0 : anchor.spacing);
}
