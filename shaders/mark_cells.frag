#version 450
// Finds the part of each cell in which a picture is not all zero.
#include "shared.h"

layout(binding = kWetUnit) uniform sampler2D picture;
uniform vec4 cell;  // its size in uv, and the taps along each side
uniform vec4 channels;

// How far that part reaches from the cell's high corner toward its low one, and the other way, in cells.
layout(location = 0) out vec4 reaches;

void main() {
  float stride = 1.0 / (cell.z - 1.0);
  reaches = vec4(0);
  vec2 tap = vec2(0);
  do {
    vec2 place = tap * stride;
    if (dot(textureLod(picture, (floor(gl_FragCoord.xy) + place) * cell.xy, 0), channels) > 0.0)
      reaches = max(reaches, vec4(1.0 - place, place) + stride);
    tap = tap.x + 1.0 < cell.z ? tap + vec2(1, 0) : vec2(0, tap.y + 1.0);
  } while (tap.y < cell.z);
}
