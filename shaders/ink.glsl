#ifndef INK_GLSL
#define INK_GLSL
// What hatching and outlines share.
#include "mask.glsl"
#include "noise.glsl"
#include "shared_ink.h"

layout(std140, binding = kInkBlock) uniform InkBlock { InkUniforms ink; };

// From 0 outside to 1 inside, over a distance of 1.
float soft_edge(float inside) { return smoothstep(-0.5, 0.5, inside); }

// At that place in the whole picture. Where it shows no model, this is black.
Lit seen_light(vec2 place) {
  vec4 seen = textureLod(scene_color, place, 0);
  vec4 facts = textureLod(scene_facts, place, 0);
  float cover = max(facts.a, 1e-3);
  return Lit(seen.rgb / max(seen.a, 0.02), facts.z / cover, textureLod(scene_region, place, 0).a / cover, 1.0);
}

#endif
