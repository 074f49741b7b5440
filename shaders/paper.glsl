#ifndef PAPER_GLSL
#define PAPER_GLSL
// The paper as it lies in this frame.
#include "frame.glsl"

layout(binding = kPaperUnit) uniform sampler2D paper_picture;

// All from -0.5 to 0.5: the height of its tooth, and then two slow patterns of turbulence.
vec3 paper_here() {
#ifdef PAPER
  return texelFetch(paper_picture, ivec2(gl_FragCoord.xy), 0).rgb - 0.5;
#else
  return vec3(0);
#endif
}

// How much of a dry touch lands where the tooth is that high.
float dry_cover(float pressure, float dryness, float tooth) {
  return clamp(0.5 + 2.4 * (tooth + pressure * mix(1.5, 0.38, dryness) - 0.5), 0.0, 1.0);
}

// A step in uv that follows the paper, so that an edge which is looked up there is not ruled.
vec2 wobble(vec3 paper, float amount) { return amount * (paper.yz + 0.1 * paper.x) * vec2(1.0 / frame.aspect, 1); }
#endif
