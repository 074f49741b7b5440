#version 450
#define SHADOW_TAPS 6
#include "scene_outputs.glsl"
#include "surroundings.glsl"

layout(location = 0) in vec2 uv;

void main() {
  vec3 ray = normalize(vec3(picture_from_uv(uv), -frame.focal));
  Lit lit = light_surroundings(ray);
  color = vec4(lit.color, 1);
  region = vec4(surroundings_region(lit), lit.blocked);
  facts = vec4(0, ground_share(ray), lit.tone, 1);
}
