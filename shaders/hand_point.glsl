#ifndef HAND_POINT_GLSL
#define HAND_POINT_GLSL
// Where the points of hand strokes are in this frame.
#include "layer.glsl"
#include "shared_hand.h"
#include "surface.glsl"

layout(std430, binding = kParticleBlock) readonly buffer ParticleBlock { HandPoint points[]; };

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
