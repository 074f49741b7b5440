#version 450
// Stands in for fullscreen.vert, with a rectangle in each cell round what is marked in it or near to it.
#include "shared.h"

layout(binding = kCellUnit) uniform sampler2D marks;  // as mark_cells.frag writes them
uniform vec4 cell;                                    // its size in uv, and how far counts as near, in cells

layout(location = 0) out vec2 uv;

void main() {
  ivec2 cells = textureSize(marks, 0);
  int number = gl_VertexID >> 2;
  int row = int((float(number) + 0.5) / float(cells.x));
  ivec2 place = ivec2(number - row * cells.x, row);
  int near = int(ceil(cell.z));
  vec4 reaches = vec4(0);
  ivec2 other = ivec2(-near);
  do {
    vec4 marked = texelFetch(marks, clamp(place + other, ivec2(0), cells - 1), 0);
    vec4 here = marked + vec4(-other, other) + cell.z;
    if (marked.x > 0.0 && all(greaterThan(here, vec4(0)))) reaches = max(reaches, min(here, 1.0));
    other = other.x < near ? other + ivec2(1, 0) : ivec2(-near, other.y + 1);
  } while (other.y <= near);
  vec2 corner = mix(1.0 - reaches.xy, reaches.zw, bvec2(gl_VertexID & 1, gl_VertexID & 2));
  uv = min((vec2(place) + corner) * cell.xy, 1.0);
  gl_Position = vec4(reaches.x > 0.0 ? 2.0 * uv - 1.0 : vec2(-2), 0, 1);
}
