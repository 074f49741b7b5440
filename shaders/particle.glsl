#ifndef PARTICLE_GLSL
#define PARTICLE_GLSL
// The particles are placed once, in the rest pose. Their anchors carry them to this frame's.
#include "pose.glsl"

layout(std430, binding = kParticleBlock) readonly buffer ParticleBlock { Particle particles[]; };

#ifdef DEFORMED
layout(std430, binding = kAnchorBlock) readonly buffer AnchorBlock { Anchor anchors[]; };
layout(binding = kPosedTriangleUnit) uniform usamplerBuffer posed_triangles;  // three vertices, and the stretch
#endif

// `stretch` is how much longer things are there than at rest, on average over directions.
Posed posed_particle(uint index, vec3 rest, out float stretch) {
#ifdef DEFORMED
  Anchor anchor = anchors[index];
  uvec4 triangle = texelFetch(posed_triangles, int(anchor.triangle));
  vec3 weights = vec3(1.0 - anchor.weights[0] - anchor.weights[1], anchor.weights[0], anchor.weights[1]);
  Posed sum = Posed(vec3(0), vec3(0), vec4(0));
  for (int k = 0; k < 3; ++k) {
    Posed corner = posed_vertex(int(triangle[k]), rest);
    sum.position += weights[k] * corner.position;
    sum.earlier += weights[k] * corner.earlier;
    add_turn(sum.turn, weights[k] * corner.turn);
  }
  stretch = uintBitsToFloat(triangle.w);
  return sum;
#else
  stretch = 1.0;
  return at_rest(rest);
#endif
}
#endif
