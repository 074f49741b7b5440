#version 450
// Only the depth is kept.
#include "material.glsl"

layout(location = 0) in vec2 uv;

void main() {
#ifdef CUTOUTS
  bool is_cut_away;
  with_material(vec4(1), uv, is_cut_away);
  if (is_cut_away) discard;
#endif
}
