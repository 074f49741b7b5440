#ifndef LAID_INK_GLSL
#define LAID_INK_GLSL
// From the cover of a line to what lands on the paper.
#include "ink.glsl"
#include "paper.glsl"
#include "recolor.glsl"

// Premultiplied.
vec4 laid_ink(float cover, vec2 place) {
#ifdef DRY
  // A light touch catches the paper's peaks, and a heavy one fills all but its pits. The mean tone stays.
  cover = clamp(cover + 4.0 * layer.dryness * paper_here().x * cover * (1.2 - cover), 0.0, 1.0);
#endif
  vec3 color = ink.color;
#ifdef LOCAL_INK
  color = mix(color, recolored(min(seen_light(place).color, 1.0)), ink.local);
#endif
  return vec4(color, 1) * cover * layer.opacity;
}
#endif
