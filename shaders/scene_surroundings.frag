#version 450
#define SHADOW_TAPS 6
#include "scene_outputs.glsl"
#include "surroundings.glsl"

layout(location = 0) in vec2 uv;

void main() {
  vec2 point = picture_from_uv(uv);
  Lit lit = light_surroundings(point);
  color = vec4(lit.color, 1);
  region = vec4(surroundings_region(lit), lit.blocked);
  facts = vec4(0, max(ground_share(point), elevation_share(point)), lit.tone, 1);
}
