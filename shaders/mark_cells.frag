#version 450
// Marks each cell in which a picture is not all zero.
#include "shared.h"

layout(binding = kWetUnit) uniform sampler2D picture;
uniform vec4 cell;  // its size in uv, and the taps along each side
uniform vec4 channels;

layout(location = 0) out float mark;

void main() {
  vec4 sum = vec4(0);
  vec2 tap = vec2(0);
  do {
    sum += textureLod(picture, (floor(gl_FragCoord.xy) + tap / (cell.z - 1.0)) * cell.xy, 0);
    tap = tap.x + 1.0 < cell.z ? tap + vec2(1, 0) : vec2(0, tap.y + 1.0);
  } while (tap.y < cell.z);
  if (dot(sum, channels) == 0.0) discard;
  mark = 1.0;
}
