#ifndef PAINTINGS_GLSL
#define PAINTINGS_GLSL
// Barycentric shading, of meshes and reliefs alike: the light at a point weighs the control paintings against each
// other, in each channel by itself. A vec4 of cosines or amounts has one for each light.
#include "frame.glsl"
#include "shared_relight.h"

layout(std140, binding = kRelightBlock) uniform RelightBlock { RelightUniforms relight; };
layout(binding = kPaintingsUnit) uniform sampler2DArray paintings;               // premultiplied
layout(binding = kFittedPaintingsUnit) uniform sampler2DArray fitted_paintings;  // as relief_fit.frag draws them

#if defined(COLORED_LIGHTS) || defined(EVERY_LIGHT)
vec4 cosines_of(vec3 normal) { return vec4(normal, 0) * relight.to_lights; }
vec3 in_their_colors(vec4 amounts) { return min((relight.light_colors * amounts).rgb, 1.0); }
#else
vec4 cosines_of(vec3 normal) { return vec4(dot(normal, relight.to_lights[0].xyz)); }
vec3 in_their_colors(vec4 amounts) { return amounts.xxx; }
#endif

vec4 fallen_off(vec4 cosines) { return mix(max(cosines, 0.0), 0.5 + 0.5 * cosines, relight.wrap); }

vec3 summed_light(vec4 amounts) {
  return in_their_colors(clamp(amounts * relight.range.x + relight.range.y, 0.0, 1.0));
}

// The mipmap for a sample that covers that share of a picture's height. It leans to the sharper one, and is seldom a
// blend of two, which takes a software driver twice as long.
float level_for(ivec2 size, float footprint) {
  float level = log2(max(footprint * float(size.y), 1.0));
  return floor(level) + clamp(8.0 * (fract(level) - 0.62), 0.0, 1.0);
}

vec4 painting_tap(vec2 uv, float footprint, float number, bool is_own_pixel) {
#if defined(FITTED) && defined(IN_FILL)
  if (is_own_pixel) return texelFetch(fitted_paintings, ivec3(gl_FragCoord.xy, number), 0);
#endif
  return textureLod(paintings, vec3(uv, number), level_for(textureSize(paintings, 0).xy, footprint));
}

// `is_own_pixel` says that the place is that of the pixel which is being drawn.
vec4 blend_paintings(vec2 uv, float footprint, vec3 light, bool is_own_pixel) {
  vec4 t = light.rgbg;
#define PAINTING(number) painting_tap(uv, footprint, number, is_own_pixel)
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
