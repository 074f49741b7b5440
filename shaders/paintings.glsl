#ifndef PAINTINGS_GLSL
#define PAINTINGS_GLSL
// Barycentric shading, of meshes and reliefs alike: the light at a point weighs the control paintings against each
// other, in each channel by itself. A vec4 of cosines or amounts has one for each light.
#include "frame.glsl"
#include "shared_relight.h"

layout(std140, binding = kRelightBlock) uniform RelightBlock { RelightUniforms relight; };
layout(binding = kPaintingsUnit) uniform sampler2DArray paintings;  // premultiplied

vec4 cosines_of(vec3 normal) { return vec4(normal, 0) * relight.to_lights; }

vec4 fallen_off(vec4 cosines) { return mix(max(cosines, 0.0), 0.5 + 0.5 * cosines, relight.wrap); }

vec3 summed_light(vec4 amounts) {
  return min((relight.light_colors * clamp(amounts * relight.range.x + relight.range.y, 0.0, 1.0)).rgb, 1.0);
}

// The mipmap for a sample that covers that share of a picture's height. It leans to the sharper one.
float level_for(ivec2 size, float footprint) { return max(log2(max(footprint * float(size.y), 1e-6)) - 0.25, 0.0); }

vec4 blend_paintings(vec2 uv, float footprint, vec3 light) {
  float level = level_for(textureSize(paintings, 0).xy, footprint);
  vec4 t = light.rgbg;
#define PAINTING(number) textureLod(paintings, vec3(uv, number), level)
#if defined(STEPPED)
  vec4 bands = t * relight.paintings;
  vec4 border = clamp(round(bands), 1.0, relight.paintings - 1.0);
  vec4 softness = vec4(max(relight.band_softness, 1e-4));
#ifdef HAS_DERIVATIVES
  softness = clamp(fwidth(bands), softness, vec4(1));
#endif
  vec4 below = vec4(PAINTING(border.r - 1.0).r, PAINTING(border.g - 1.0).ga, PAINTING(border.b - 1.0).b).xywz;
  vec4 above = vec4(PAINTING(border.r).r, PAINTING(border.g).ga, PAINTING(border.b).b).xywz;
  return mix(below, above, clamp(0.5 + (bands - border) / softness, 0.0, 1.0));
#elif defined(CUBIC)
  vec4 s = 1.0 - t;
  return s * s * (s * PAINTING(0) + 3.0 * t * PAINTING(1)) + t * t * (3.0 * s * PAINTING(2) + t * PAINTING(3));
#elif defined(BILINEAR)
  return mix(mix(PAINTING(0), PAINTING(1), t), mix(PAINTING(2), PAINTING(3), t), relight.time);
#else
  return mix(PAINTING(0), PAINTING(1), t);
#endif
#undef PAINTING
}

vec3 straight(vec4 premultiplied) { return min(premultiplied.rgb / max(premultiplied.a, 1e-3), 1.0); }

// For paint that has no versions of its own, such as a hand stroke's.
vec3 made_shade(vec3 light) { return mix(relight.shade, vec3(1), min(light / relight.own_light, 1.0)); }
#endif
