// What hand strokes are made of. Both C++ and GLSL include this file.
#ifndef SCUMBLE_SHARED_HAND_H
#define SCUMBLE_SHARED_HAND_H

#include "shared.h"

#ifdef __cplusplus
namespace scumble::gpu {
#endif

// An end of a quad of a stroke that was drawn by hand: a ribbon has one for each node, and a stamp has two. All is in
// the rest pose.
struct HandPoint {
  vec3 foot;
  uint triangle;
  vec3 offset;
  uint color;  // straight, with the opacity as alpha
  vec2 weights;
  uint normal;   // packSnorm4x8, and how flat it lies
  uint tangent;  // packSnorm4x8, and 1 if it lies on the surface
  float radius;  // below 0, it mirrors the brush
  float reach;   // along the tangent, to this end of a stamp
  float level;
  float seconds;
  float mark_length;  // which chooses the level of the brush's atlas
  float gap;          // to the next point
  uint seed;
  uint mark;  // kMarkShift says what it holds; in place of the levels are these flags
};
const uint kJoinsNext = 1U;
const uint kAloft = 2U;
const uint kRooted = 4U;  // hair or a feather: seen from below, the first lies on top

const float kKeysToRadius = 8192.0F;  // of a hand stroke's depth and level
const float kDeepestHand = 8.0F;      // radii from the model's centre; beyond, they are sorted as if they were here

#ifdef __cplusplus
}  // namespace scumble::gpu
#endif
#endif
