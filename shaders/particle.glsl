#ifndef PARTICLE_GLSL
#define PARTICLE_GLSL
// The particles are placed once, in the rest pose. Their anchors carry them to this frame's.
#include "pose.glsl"

layout(std430, binding = kParticleBlock) readonly buffer ParticleBlock { Particle particles[]; };

#ifdef DEFORMED
layout(std430, binding = kAnchorBlock) readonly buffer AnchorBlock { Anchor anchors[]; };
#endif

Posed posed_particle(uint index, vec3 rest, out float stretch) {
#ifdef DEFORMED
  Anchor anchor = anchors[index];
  return posed_anchor(anchor.triangle, vec2(anchor.weights[0], anchor.weights[1]), rest, stretch);
#else
  return posed_anchor(0u, vec2(0), rest, stretch);
#endif
}
#endif
