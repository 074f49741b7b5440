#ifndef POSE_GLSL
#define POSE_GLSL
// Where a point of a body's rest pose is in this frame. Without DEFORMED, it is where it was.
#include "quaternion.glsl"
#include "shared.h"

layout(binding = kPosedVertexUnit) uniform usamplerBuffer posed_words;
layout(binding = kPosedTriangleUnit) uniform usamplerBuffer posed_triangles;  // three vertices, and the stretch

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

// A place on a triangle. `stretch` is how much longer things are there than at rest, on average over directions.
Posed posed_anchor(uint number, vec2 far_weights, vec3 rest, out float stretch) {
#ifdef DEFORMED
  uvec4 triangle = texelFetch(posed_triangles, int(number));
  vec3 weights = vec3(1.0 - far_weights.x - far_weights.y, far_weights);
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
