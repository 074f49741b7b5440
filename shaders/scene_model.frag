#version 450
#include "light.glsl"
#include "mesh_fragment.glsl"
#include "scene_outputs.glsl"

layout(location = 6) flat in uint piece;
layout(location = 3) out uint piece_number;  // from 1

void main() {
  bool from_behind;
  Surface surface = fragment_surface(from_behind);
  Lit lit = light_model(surface);
  color = vec4(lit.color, 1);
  region = vec4(region_of(surface), 1);
  facts = vec4(picture_depth(-surface.position.z), from_behind, lit.tone, lit.blocked);
  piece_number = piece + 1u;
}
