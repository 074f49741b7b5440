#ifndef RELIEF_DIFFUSE_GLSL
#define RELIEF_DIFFUSE_GLSL
// The light on a relief's opaque paint.
#include "relief_shape.glsl"

#ifdef RELIEF_SHEET
layout(binding = kReliefOpenUnit) uniform sampler2D relief_open;  // as relief_shadows.frag draws them
layout(binding = kReliefGlowUnit) uniform sampler2D relief_glow;

struct Diffuse {
  vec4 color;  // premultiplied
  vec3 light;
  vec4 open;  // for each light: 0 in its cast shadow
};

// How dark a map's contour lines make it. They give way where they would lie closer than a few samples.
float contour_ink(vec2 uv, float footprint, vec3 normal) {
  float steps = relight.contours.x + relight.contours.y * relief_tap(relief_levels, uv, footprint).r;
  float pace = footprint * length(normal.xy) / normal.z * abs(relight.contours.y / relight.rise.y) + 1e-5;
  vec2 every = vec2(1, 5);
  vec2 away = abs(steps - every * round(steps / every)) / pace;  // samples
  vec2 half_width = vec2(0.00035, 0.00065) / footprint;
  vec2 ink = clamp(half_width + 0.5 - away, vec2(0), min(2.0 * half_width, 1.0));
  ink *= vec2(0.42, 0.62) * smoothstep(1.5, 4.0, every / pace) * smoothstep(0.002, 0.02, length(normal.xy));
  return max(ink.x, ink.y);
}

Diffuse relief_diffuse(vec2 uv, float footprint, vec3 normal, bool is_own_pixel) {
  vec4 cosines = cosines_of(normal);
  vec4 amounts = fallen_off(cosines);
  vec4 open = vec4(1);
#ifdef DEPTH_SHADOWS
  open = textureLod(relief_open, uv, 0);
  vec4 arriving = open * max(cosines, 0.0);
#ifdef SUBSURFACE
  arriving += textureLod(relief_glow, uv, 0);
#endif
  amounts = mix(amounts, arriving, relight.shadows);
#endif
  vec3 light = summed_light(amounts);
  vec4 color = blend_paintings(uv, footprint, light, is_own_pixel);
#ifdef CONTOUR_LINES
  const vec3 kSepia = vec3(0.5, 0.3, 0.18);
  color.rgb *= mix(vec3(1), kSepia, contour_ink(uv, footprint, normal));
#endif
  return Diffuse(color, light, open);
}
#endif
#endif
