#ifndef FRAME_GLSL
#define FRAME_GLSL
// The camera, and the spaces that it joins.
#include "shared.h"

layout(std140, binding = kFrameBlock) uniform FrameBlock { FrameUniforms frame; };

vec2 picture_from_view(vec3 point) { return frame.focal * point.xy / -point.z; }
vec2 uv_from_picture(vec2 point) { return vec2(0.5 + point.x / frame.aspect, 0.5 - point.y); }
vec2 clip_from_picture(vec2 point) { return 2.0 * vec2(point.x / frame.aspect, -point.y); }

// The length in model space of one picture height, at that depth.
float world_size(float depth) { return depth / frame.focal; }

vec2 perpendicular(vec2 v) { return vec2(-v.y, v.x); }
vec2 rotated(vec2 v, float angle) { return v * cos(angle) + perpendicular(v) * sin(angle); }
vec2 unit_or_right(vec2 v) { return dot(v, v) > 1e-24 ? normalize(v) : vec2(1, 0); }

// A direction with its angle doubled, so that opposite ones agree: on a thin limb they meet, and would average to
// noise.
vec2 doubled(vec2 v) { return vec2(v.x * v.x - v.y * v.y, 2.0 * v.x * v.y); }

// One of the two unit directions that it stands for.
vec2 halved(vec2 twice) {
  vec2 unit = unit_or_right(twice);
  return vec2(sqrt(max(0.5 + 0.5 * unit.x, 0.0)), (unit.y < 0.0 ? -1.0 : 1.0) * sqrt(max(0.5 - 0.5 * unit.x, 0.0)));
}
#endif
