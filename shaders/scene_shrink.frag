#version 450
// The next smaller level of a scene's picture. A plain box would let edges pulse as they cross its texels.
#include "scene_inputs.glsl"
#include "scene_outputs.glsl"

layout(location = 0) in vec2 uv;

void main() {
  vec2 reach = 0.4 * abs(vec2(dFdx(uv.x), dFdy(uv.y)));
  color = soft_tap(scene_color, uv, reach);
  region = soft_tap(scene_region, uv, reach);
  facts = soft_tap(scene_facts, uv, reach);
}
