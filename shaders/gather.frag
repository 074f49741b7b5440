#version 450
// Adds one moment of a frame to the sum of them, shrunk if it was painted large. The sum is premultiplied.
#include "shared.h"

layout(binding = kColorUnit) uniform sampler2D picture;
uniform uint supersample;
uniform float weight;

layout(location = 0) out vec4 color;

void main() {
  int side = int(supersample);
  color = vec4(0);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      vec4 texel = texelFetch(picture, side * ivec2(gl_FragCoord.xy) + ivec2(x, y), 0);
      color += vec4(texel.rgb, 1) * texel.a;
    }
  }
  color *= weight / float(side * side);
}
