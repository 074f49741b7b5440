#ifndef LAID_INK_GLSL
#define LAID_INK_GLSL
// From the cover of a line to what lands on the paper.
#include "ink.glsl"
#include "paper.glsl"
#include "recolor.glsl"

// Premultiplied.
vec4 laid_ink(float cover, vec2 place) {
#ifdef DRY
  cover = mix(cover, dry_cover(cover, layer.dryness, paper_here().x) * min(3.0 * cover, 1.0),
              min(2.0 * layer.dryness, 1.0));
#endif
  vec3 color = ink.color;
#ifdef LOCAL_INK
  color = mix(color, recolored(min(seen_light(place).color, 1.0)), ink.local);
#endif
  return vec4(color, 1) * cover * layer.opacity;
}
#endif
