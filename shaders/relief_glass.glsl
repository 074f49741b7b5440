#ifndef RELIEF_GLASS_GLSL
#define RELIEF_GLASS_GLSL
// What the clear parts of a relief reflect and refract. No ray is traced: both are warps of a picture, which the
// artist directs. Every picture is mirrored at its borders.
#include "noise.glsl"
#include "relief_diffuse.glsl"

#ifdef RELIEF_SHEET
layout(binding = kBackgroundUnit) uniform sampler2D background;
layout(binding = kForegroundUnit) uniform sampler2D foreground;
layout(binding = kTransparencyUnit) uniform sampler2D transparency;

float clearness(vec2 uv, float footprint) {
  return mix(relight.clear.x, relight.clear.y, relief_tap(transparency, uv, footprint).r);
}

vec4 glossy_tap(sampler2D picture, vec2 uv, float footprint) {
#ifdef GLOSS
  const int kTaps = 6;
  vec4 sum = vec4(0);
  for (int k = 0; k < kTaps; ++k) {
    vec2 offset = rotated(vec2(0.5 * relight.gloss, 0), 0.3 + radians(360.0 / float(kTaps)) * float(k));
    sum += relief_tap(picture, uv + relief_step(offset), footprint + 0.6 * relight.gloss);
  }
  return sum / float(kTaps);
#else
  return relief_tap(picture, uv, footprint);
#endif
}

vec3 over_canvas(vec4 color) { return mix(frame.canvas_color, color.rgb, color.a); }

// The relit painting stands in for a background or a foreground that is not given.
vec3 painting_at(vec2 uv, float footprint) {
  uv = 1.0 - abs(1.0 - mod(uv, 2.0));
  footprint += relight.gloss;
  vec4 color = relief_diffuse(uv, footprint, relief_shape(uv, footprint).xyz, false).color;
  return color.rgb + (1.0 - color.a) * frame.canvas_color;
}

// The slope of the waves. Toward the water line they are farther off, and so flatter and closer together. Each pattern
// runs round a circle, and so comes back with the clip's end.
vec2 ripple_slope(vec2 uv) {
#ifdef RIPPLES
  vec2 place = (uv - vec2(0.5, relight.mirror)) / abs(relief_step(vec2(1)));
  float nearness = max(place.y, 0.0) + 0.06;
  place = vec2(3.5 * place.x / sqrt(nearness), 22.0 * log(nearness));
  float size = 0.25 + 2.5 * nearness;
  vec2 round_trip = rotated(vec2(1, 0), relight.ripple_turn);
  vec2 slope = smooth_noise(vec3(place.x, place.y + 1.2 * round_trip.x, 1.2 * round_trip.y)).xy +
               0.6 * smooth_noise(vec3(2.3 * place.x + 1.6 * round_trip.y, 2.3 * place.y, 1.6 * round_trip.x)).xy;
  return 0.3 * relight.ripples * size * slope;
#else
  return vec2(0);
#endif
}

float fresnel(float upright) {
  float share = relight.fresnel[0].w;
  for (int k = 0; k + 1 < kFresnelPoints; ++k) {
    vec4 stretch = relight.fresnel[k];
    share += stretch.z * (clamp(upright, stretch.x, stretch.y) - stretch.x);
  }
  return share;
}

vec3 refracted(vec2 uv, float footprint, vec3 normal, vec3 own) {
  const vec3 kSight = vec3(0, 0, -1);
  const float kLeastDescent = 0.25;
  float s = relight.bend;
  vec3 ray = s >= 0.0 ? (1.0 - s) * kSight - s * normal : (1.0 + s) * kSight - s * (kSight + normal.z * normal);
  vec2 place = uv + relief_step(relight.thickness * ray.xy / max(abs(ray.z), kLeastDescent));
#if defined(BACKGROUND)
  return over_canvas(glossy_tap(background, place, footprint));
#elif defined(WATER_LINE)
  return own;
#else
  // A pond must not show its bank.
  return mix(own, painting_at(place, footprint), min(2.0 * clearness(place, footprint), 1.0));
#endif
}

// With its opacity.
vec4 reflected(vec2 uv, float footprint, vec3 normal) {
#ifdef WATER_LINE
  vec2 place = vec2(uv.x, 2.0 * relight.mirror - uv.y) + relief_step(vec2(0.1, 0.25) * normal.xy);
#else
  vec2 place = uv + relief_step(relight.reflection * normal.xy);
#endif
#if defined(FOREGROUND)
  return glossy_tap(foreground, place, footprint);
#elif defined(WATER_LINE)
  return vec4(painting_at(place, footprint), 1);
#else
  vec3 sky = mix(vec3(0.22, 0.2, 0.22), vec3(0.86, 0.92, 1), 1.0 - smoothstep(0.25, 0.85, place.y));
  return vec4(sky * mix(relight.shade, vec3(1), summed_light(vec4(1))), 1);
#endif
}

// Of each light.
vec4 glints(vec3 normal, float footprint) {
  const float kSharpest = 260.0;
  vec4 toward_eye = cosines_of(vec3(0, 0, 1));
  vec4 halfway = (cosines_of(normal) + normal.z) * inversesqrt(2.0 + 2.0 * toward_eye + 1e-4);
  float sharpness = kSharpest / (1.0 + 60.0 * (relight.gloss + footprint));
  return relight.shine * min(1.6 * exp(sharpness * (halfway - 1.0)), 1.0);
}

// Its alpha is how much it glints.
vec4 relief_glass(vec2 uv, float footprint, vec3 normal, Diffuse diffuse) {
  vec2 slope = ripple_slope(uv);
#ifdef WATER_LINE
  // Whatever its shape says, water is level, and is seen more and more from above as it comes nearer.
  float upright = 0.1 + 0.8 * max(uv.y - relight.mirror, 0.0);
  vec3 rippled = normalize(vec3(slope.x, 1.0, max(upright + 0.6 * slope.y, 0.0)));
  vec3 bending = normalize(vec3(slope, 1));
#else
  vec3 rippled = normal;
  vec3 bending = normal;
#endif
  vec4 mirrored = reflected(uv, footprint, bending);
  vec3 color =
      mix(refracted(uv, footprint, bending, straight(diffuse.color)), mirrored.rgb, mirrored.a * fresnel(rippled.z));
  vec3 glint = in_their_colors(glints(rippled, footprint) * diffuse.open);
  return vec4(color + glint * (1.0 - color), glint.g);
}
#endif
#endif
