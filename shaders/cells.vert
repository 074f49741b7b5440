#version 450
// Stands in for fullscreen.vert, with a square for each cell that is marked or near to one that is.
#include "shared.h"

layout(binding = kCellUnit) uniform sampler2D marks;
uniform vec4 cell;  // its size in uv, and how many cells count as near

layout(location = 0) out vec2 uv;

void main() {
  ivec2 cells = textureSize(marks, 0);
  int number = gl_VertexID >> 2;
  ivec2 place = ivec2(number % cells.x, number / cells.x);
  int near = int(cell.z);
  float marked = 0.0;
  for (int y = -near; y <= near; ++y) {
    for (int x = -near; x <= near; ++x)
      marked += texelFetch(marks, clamp(place + ivec2(x, y), ivec2(0), cells - 1), 0).r;
  }
  uv = min(vec2(place + ivec2(gl_VertexID & 1, gl_VertexID >> 1 & 1)) * cell.xy, 1.0);
  gl_Position = vec4(marked > 0.0 ? 2.0 * uv - 1.0 : vec2(-2), 0, 1);
}
