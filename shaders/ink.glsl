#ifndef INK_GLSL
#define INK_GLSL
// What hatching and outlines share.
#include "mask.glsl"
#include "noise.glsl"
#include "paper.glsl"
#include "recolor.glsl"

layout(std140, binding = kInkBlock) uniform InkBlock { InkUniforms ink; };

// From 0 outside to 1 inside, over a distance of 1.
float soft_edge(float inside) { return smoothstep(-0.5, 0.5, inside); }

// Premultiplied. `shade` is the subject's colour there.
vec4 laid_ink(float cover, vec3 shade) {
#ifdef DRY
  cover = mix(cover, dry_cover(cover, layer.dryness, paper_here().x) * min(3.0 * cover, 1.0),
              min(2.0 * layer.dryness, 1.0));
#endif
  return vec4(mix(ink.color, recolored(shade), ink.local), 1) * cover * layer.opacity;
}
#endif
