#version 450
// Another level of a scene's picture. A plain box would let edges pulse as they cross its texels.
#include "scene_inputs.glsl"
#include "scene_outputs.glsl"

layout(location = 0) in vec2 uv;

uniform float spread;  // of the taps, in texels
uniform float share;

void main() {
  vec2 reach = spread * abs(vec2(dFdx(uv.x), dFdy(uv.y)));
  color = share * soft_tap(scene_color, uv, reach);
  region = share * soft_tap(scene_region, uv, reach);
  facts = share * soft_tap(scene_facts, uv, reach);
}
