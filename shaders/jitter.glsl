#ifndef JITTER_GLSL
#define JITTER_GLSL
// Randomness is a hash of the particle's seed, so a stroke is the same in every frame.
#include "color.glsl"
#include "layer.glsl"

// The PCG generator's output function.
uint hash(uint value) {
  uint state = value * 747796405u + 2891336453u;
  uint word = ((state >> ((state >> 28u) + 4u)) ^ state) * 277803737u;
  return (word >> 22u) ^ word;
}

// Two numbers in 0..1. Each use has its own `draw`, so that changing one range leaves the others as they were.
vec2 random_pair(uint seed, uint draw) { return unpackUnorm2x16(hash(seed + draw * 0x9e3779b9u)); }

float within(vec2 range, float share) { return mix(range.x, range.y, share); }

Stroke jittered_stroke(uint particle_seed, vec2 center, vec2 direction, vec2 extent, vec4 color) {
  uint seed = particle_seed ^ hash(layer.boil_round);
  vec2 shift = random_pair(seed, 0u);
  vec2 angle_and_size = random_pair(seed, 1u);
  vec2 hue_and_saturation = random_pair(seed, 2u);
  vec2 flips = has_flag(kMirrorFlag) ? 2.0 * step(0.5, random_pair(seed, 3u)) - 1.0 : vec2(1);

  vec3 hsv = hsv_from_rgb(color.rgb);
  hsv.x += within(layer.jitter_hue, hue_and_saturation.x);
  hsv.y *= 1.0 + within(layer.jitter_saturation, hue_and_saturation.y);
  hsv.z *= 1.0 + within(layer.jitter_value, random_pair(seed, 4u).x);
  hsv.yz = min(hsv.yz, 1.0);

  vec2 half_extent = 0.5 * flips * extent * (1.0 + within(layer.jitter_size, angle_and_size.y));
  float angle = layer.angle + within(layer.jitter_angle, angle_and_size.x);
  return Stroke(center + mix(layer.jitter_position.xx, layer.jitter_position.yy, shift),
                half_extent.x * rotated(direction, angle), half_extent.y,
                packUnorm4x8(vec4(rgb_from_hsv(hsv), color.a)), random_pair(seed, 5u));
}
#endif
