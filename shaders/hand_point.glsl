#ifndef HAND_POINT_GLSL
#define HAND_POINT_GLSL
// Where the points of hand strokes are in this frame.
#include "layer.glsl"
#include "shared_hand.h"
#include "surface.glsl"

layout(binding = kHandPointUnit) uniform usamplerBuffer hand_words;

HandPoint hand_point(uint index) {
  uvec4 first = texelFetch(hand_words, int(5u * index));
  uvec4 second = texelFetch(hand_words, int(5u * index + 1u));
  uvec4 third = texelFetch(hand_words, int(5u * index + 2u));
  vec4 fourth = uintBitsToFloat(texelFetch(hand_words, int(5u * index + 3u)));
  uvec4 fifth = texelFetch(hand_words, int(5u * index + 4u));
  return HandPoint(uintBitsToFloat(first.xyz), first.w, uintBitsToFloat(second.xyz), second.w,
                   uintBitsToFloat(third.xy), third.z, third.w, fourth.x, fourth.y, fourth.z, fourth.w,
                   uintBitsToFloat(fifth.x), uintBitsToFloat(fifth.y), fifth.z, fifth.w);
}

// Its `along_u` is the stroke's tangent.
Surface hand_surface(HandPoint point) {
  float stretch;
  Posed posed = posed_anchor(point.triangle, point.weights, point.foot, stretch);
  Surface surface = view_surface(SurfacePoint(point.foot, point.color, unit_normal(unpackSnorm4x8(point.normal).xyz),
                                              0u, vec2(0), point.tangent, 0u),
                                 posed);
  surface.position += frame.body_scale * (surface.axes * point.offset);
  return surface;
}

float flatness_of(HandPoint point) { return unpackSnorm4x8(point.normal).w; }
float on_surface(HandPoint point) { return unpackSnorm4x8(point.tangent).w; }
bool is_aloft(HandPoint point) { return (point.mark & kAloft) != 0u; }
bool is_lifted(HandPoint point) { return (point.mark & (kAloft | kRooted)) == kAloft; }

// Whether a quad runs from it to the next point.
bool begins_quad(HandPoint point) { return (point.mark & kJoinsNext) != 0u && point.seconds < layer.revealed; }
#endif
