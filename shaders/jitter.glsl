#ifndef JITTER_GLSL
#define JITTER_GLSL
// What is random about a stroke. It comes from the particle's seed and place, so it holds from frame to frame.
#include "color.glsl"
#include "layer.glsl"
#include "noise.glsl"

struct Chance {
  uint seed;
  vec4 bundle;  // -1..1; neighbours have nearly the same
};

Chance chance_of(Particle particle) {
#ifdef BUNDLES
  vec4 bundle = noise_of_size(particle.position, layer.bundle_octave);
#else
  vec4 bundle = vec4(0);
#endif
  return Chance(particle.seed ^ hash(layer.boil_round), bundle);
}

// Two numbers in 0..1, of which neighbours share a part.
vec2 shared_pair(Chance chance, uint draw, vec2 bundle) {
  vec2 own = random_pair(chance.seed, draw) - 0.5;
  return clamp(0.5 + sqrt(1.0 - layer.sharing) * own + 0.8 * sqrt(layer.sharing) * bundle, 0.0, 1.0);
}

float within(vec2 range, float share) { return mix(range.x, range.y, share); }

float jittered_angle(Chance chance) {
  return layer.angle + within(layer.jitter_angle, shared_pair(chance, 1u, chance.bundle.xx).x);
}

// A negative side mirrors the brush.
vec2 jittered_extent(Chance chance, vec2 extent) {
  vec2 flips = has_flag(kMirrorFlag) ? 2.0 * step(0.5, random_pair(chance.seed, 3u)) - 1.0 : vec2(1);
  return flips * extent * (1.0 + within(layer.jitter_size, random_pair(chance.seed, 1u).y));
}

vec2 jittered_shift(Chance chance) {
  return mix(layer.jitter_position.xx, layer.jitter_position.yy, random_pair(chance.seed, 0u));
}

// A step of colour that keeps the lightness, for two numbers in 0..1. It runs mostly from warm to cool, as a painter's
// broken colour does, and is smaller in the darks and near white.
vec3 lean(vec3 color, vec2 shares) {
  vec2 step = 2.0 * shares - 1.0;
  float light = luma(color);
  return (0.25 + 2.6 * light * (1.0 - light)) * from_chroma(step.x * vec2(0.3, -0.42) + step.y * vec2(0.17, 0.17));
}

vec3 jittered_color(Chance chance, vec3 color) {
  vec2 hue_and_saturation = shared_pair(chance, 2u, chance.bundle.yz);
  vec3 hsv = hsv_from_rgb(color);
  hsv.x += within(layer.jitter_hue, hue_and_saturation.x);
  hsv.y *= 1.0 + within(layer.jitter_saturation, hue_and_saturation.y);
  hsv.z *= 1.0 + within(layer.jitter_value, shared_pair(chance, 4u, chance.bundle.ww).x);
  hsv.yz = min(hsv.yz, 1.0);
  return clamp(rgb_from_hsv(hsv) + layer.broken * lean(color, shared_pair(chance, 6u, chance.bundle.zy)), 0.0, 1.0);
}

// What the ridges of the bristles add: paint that is lighter, and not quite mixed in.
vec3 streak_color(Chance chance, vec3 color) {
  return layer.streaks *
         (0.3 * color + 0.04 + min(3.0 * layer.broken, 0.7) * lean(color, random_pair(chance.seed, 7u)));
}
#endif
