// What coloured lights, control paintings and reliefs are given. Both C++ and GLSL include this file.
#ifndef SCUMBLE_SHARED_RELIGHT_H
#define SCUMBLE_SHARED_RELIGHT_H

#include "shared.h"

#ifdef __cplusplus
namespace scumble::gpu {
#endif

const int kFresnelPoints = 8;

// Lengths are in heights of the relief, and shares run from 0 to 1.
struct RelightUniforms {
  mat4 to_lights;                // a column for each: in view space, or else in the relief's
  mat4 light_colors;             // times their strengths
  vec4 fresnel[kFresnelPoints];  // where each stretch of the curve starts and ends, and its slope; and the first value
  vec3 shade;
  float wrap;   // 1 for the half-Lambert form, and 0 for the clamped
  vec2 range;   // each light is times the first, plus the second
  vec2 extent;  // of the relief, in model space
  vec2 lean;    // scales a normal's x and y
  vec2 clear;
  vec2 rise;      // a level's height is the first plus it times the second
  vec2 contours;  // the same, in steps between contour lines
  float time;
  float paintings;
  float band_softness;
  float shadows;
  float scatter;
  float sink;  // from the nearest level to the farthest, in the depth buffer
  float bend;  // log2 of the index of refraction
  float thickness;
  float reflection;
  float mirror;  // in uv
  float gloss;
  float shine;
  float ripples;
  float ripple_turn;  // radians
  float sky;          // the height below which there are no shadows
  float own_light;    // at which the blend stands for the surface's own colour
  float unused1;
  float unused2;
  uint lights;  // up to the last that is on
  float glow;   // the share of the light that comes through the material which is kept
};

#ifdef __cplusplus
}  // namespace scumble::gpu
#endif
#endif
