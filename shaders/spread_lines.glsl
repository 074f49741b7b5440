#ifndef SPREAD_LINES_GLSL
#define SPREAD_LINES_GLSL
// One direction of the blur that turns borders into lines.
#include "ink.glsl"

layout(binding = kWetUnit) uniform sampler2D found_borders;

// A border that this direction crosses lies half a pixel on; `behind` says which of the two that is. A lone straight
// border keeps its strength at its middle, after both directions.
vec2 spread_borders(vec2 uv, vec2 way, vec2 behind) {
  vec2 stride = way / vec2(textureSize(found_borders, 0));
  float sigma = ink.line_sigma;
  float last = ceil(2.6 * sigma);
  vec2 sum = vec2(0);
  float k = -last;
  do {
    vec2 away = (k + 0.5 * behind) / sigma;
    sum += exp(-0.5 * away * away) * textureLod(found_borders, uv + k * stride, 0).xy;
  } while (++k <= last);
  return sum * mix(vec2(1.0 / (2.5066 * sigma)), vec2(1), behind);
}
#endif
