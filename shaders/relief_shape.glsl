#ifndef RELIEF_SHAPE_GLSL
#define RELIEF_SHAPE_GLSL
// The shape of a relief. Lengths are in its own heights, and so is a footprint: the width of what one sample stands
// for.
#include "paintings.glsl"

layout(binding = kReliefNormalsUnit) uniform sampler2D relief_normals;  // as geometry/relief_shape.h has them
layout(binding = kReliefLevelsUnit) uniform sampler2D relief_levels;

const float kLongestRay = 3.0;

// Each takes x and y in model space.
vec2 relief_uv(vec2 point) { return 0.5 + vec2(1, -1) * point / relight.extent; }
vec2 relief_step(vec2 way) { return way * vec2(relight.extent.y / relight.extent.x, -1); }

// From picture heights.
float relief_length(float length) { return length * world_size(1.0) / relight.extent.y; }

vec4 relief_tap(sampler2D picture, vec2 uv, float footprint) {
  return textureLod(picture, uv, level_for(textureSize(picture, 0), footprint));
}

// The normal, and the cover.
vec4 relief_shape(vec2 uv, float footprint) {
  vec4 texel = relief_tap(relief_normals, uv, footprint);
  vec3 normal = 2.0 * texel.xyz - 1.0;
  return vec4(normalize(vec3(relight.lean * normal.xy, max(normal.z, 1e-3))), texel.a);
}

float relief_height(float level) { return relight.rise.x + level * relight.rise.y; }

float within_relief(vec2 uv, float footprint) {
  vec2 inside = clamp(0.5 + min(uv, 1.0 - uv) / abs(relief_step(vec2(footprint))), 0.0, 1.0);
  return inside.x * inside.y;
}
#endif
