#ifndef POSE_GLSL
#define POSE_GLSL
// Where a point of a body's rest pose is in this frame. Without DEFORMED, it is where it was.
#include "quaternion.glsl"
#include "shared.h"

layout(binding = kPosedVertexUnit) uniform usamplerBuffer posed_words;

// In the body's space.
struct Posed {
  vec3 position;
  vec3 earlier;  // where it was a moment ago, if a trail or the motion pass asks
  vec4 turn;     // from the rest pose
};

Posed at_rest(vec3 position) { return Posed(position, position, vec4(0, 0, 0, 1)); }

Posed posed_vertex(int index, vec3 rest) {
#ifdef DEFORMED
  uvec4 first = texelFetch(posed_words, 2 * index);
  uvec4 second = texelFetch(posed_words, 2 * index + 1);
  return Posed(uintBitsToFloat(first.xyz), uintBitsToFloat(second.xyz),
               vec4(unpackSnorm2x16(first.w), unpackSnorm2x16(second.w)));
#else
  return at_rest(rest);
#endif
}
#endif
