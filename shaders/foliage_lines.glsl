#ifndef FOLIAGE_LINES_GLSL
#define FOLIAGE_LINES_GLSL
// A line round each leaf would be a blot, so foliage is drawn from the scene's blurred picture.
#include "ink.glsl"
#include "picked.glsl"
#include "surfaces.glsl"

// Near 1 only where one mass stands well before another.
float step_between_masses(vec2 uv, vec2 way) {
  vec2 reach = 0.01 * way * vec2(1.0 / frame.aspect, 1);
  vec4 before = textureLod(scene_facts, uv_from_tile(uv) - reach, 0);
  vec4 after = textureLod(scene_facts, uv_from_tile(uv) + reach, 0);
  float depth = abs(after.x / max(after.a, 0.05) - before.x / max(before.a, 0.05));
  return smoothstep(0.05, 0.12, depth) * smoothstep(0.6, 0.9, min(after.a, before.a));
}

// Where the outer edge of a mass passes to the right, and below.
vec2 edge_of_mass(vec2 uv) {
  const float kEdgeCover = 0.35;
  const float kLeafReach = 0.007;  // picture heights
  vec2 texel = 1.0 / vec2(textureSize(depth_buffer, 0));
  uint materials = 0u;
  for (int k = 0; k < 9; ++k) {
    vec2 offset = rotated(vec2(sqrt(float(k) / 8.0) * kLeafReach / frame.pixel, 0), 2.39996 * float(k));
    uint piece = textureLod(surface_pieces, uv + offset * texel, 0).x;
    materials |= min(piece, 1u) * picked[max(piece, 1u) - 1u];
  }
  bvec3 is_inside;
  for (int k = 0; k < 3; ++k)
    is_inside[k] =
        textureLod(scene_facts, uv_from_tile(uv + vec2(k == 1, k == 2) * ink.line_stride * texel), 0).a > kEdgeCover;
  return vec2(notEqual(is_inside.yz, is_inside.xx)) * float((materials & kFoliageBit) != 0u && ink.least_step < kNever);
}
#endif
