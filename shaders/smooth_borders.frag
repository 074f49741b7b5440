#version 450
// A nearly level border runs along a row of pixels, and then steps to the next. Where those steps lie tells how far it
// is from its row's middle, so that the line can be drawn without them. The same goes for upright ones.
#include "shared.h"

layout(binding = kWetUnit) uniform sampler2D found_borders;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 borders;  // their strengths, and those times their shifts in pixels

void main() {
  const float kWindow = 10.0;  // pixels each way, with less and less weight
  vec2 here = texelFetch(found_borders, ivec2(gl_FragCoord.xy), 0).xy;
  vec2 across = here.x > here.y ? vec2(1, 0) : vec2(0, 1);
  vec2 texel = 1.0 / vec2(textureSize(found_borders, 0));
  float strength = dot(here, across);
  float shift = 0.0;
  for (int k = 0; k < 16; ++k) {
    float away = 1.5 + 2.0 * float(k >> 2);
    vec2 side = 2.0 * vec2(k & 1, k >> 1 & 1) - 1.0;
    float beside =
        dot(textureLod(found_borders, uv + (side.x * across + side.y * away * across.yx) * texel, 0).xy, across);
    shift += side.x * min(beside, strength) * 2.0 * (kWindow - away) / (kWindow * kWindow);
  }
  borders = vec4(here, 1.1 * shift * across);
}
