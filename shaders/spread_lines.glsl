#ifndef SPREAD_LINES_GLSL
#define SPREAD_LINES_GLSL
// One direction of the blur that turns borders into lines.
#include "ink.glsl"

layout(binding = kWetUnit) uniform sampler2D found_borders;  // as smooth_borders.frag writes them

// A border that this way crosses lies half a pixel on, and its shift further. After both ways, a lone straight border
// has its own strength at its middle.
vec4 spread_borders(vec2 uv, vec2 way) {
  vec2 stride = way / vec2(textureSize(found_borders, 0));
  float sigma = ink.line_sigma;
  float last = ceil(2.4 * sigma);
  vec4 sum = vec4(0);
  float k = -last;
  do {
    vec4 found = textureLod(found_borders, uv + k * stride, 0);
    vec2 away = (k + way * (0.5 + found.zw / max(found.xy, 1e-3))) / sigma;
    sum += exp(-0.5 * away * away).xyxy * found;
  } while (++k <= last);
  return sum * mix(vec2(1.0 / (2.5066 * sigma)), vec2(1), way).xyxy;
}
#endif
