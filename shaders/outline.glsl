#ifndef OUTLINE_GLSL
#define OUTLINE_GLSL
// How heavy an outline is, for the envelope and the found lines alike.
#include "ink.glsl"

// As a factor of its width. The position and the normal are in view space.
float line_weight(vec3 position, vec3 normal, vec3 rest) {
  float shade = -dot(normal.xy, light_on_picture()) * min(2.0 * length(frame.to_light.xy) + 0.3, 1.0);
  float nearness = (frame.pivot_depth + position.z) / (0.5 * frame.pivot_depth / frame.focal);
  float pressure = noise_of_size(rest + float(ink.seed & 63u), ink.noise_octave).x;
  return clamp((1.0 + 0.9 * ink.by_light * shade) * exp2(ink.by_depth * clamp(nearness, -3.0, 1.0)) *
                   (1.0 + 1.7 * ink.pressure * pressure),
               0.0, kHeaviestLine);
}
#endif
