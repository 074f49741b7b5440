#version 450
// Inks an outline layer's envelope and found lines together.
#include "laid_ink.glsl"
#include "spread_lines.glsl"

layout(binding = kSheetUnit) uniform sampler2D envelope;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
  vec2 place = uv + frame.tile.xy * wobble(paper_here(), 2.0 * layer.wobble);
  float cover = 0.0;
#ifdef FOUND_LINES
  vec2 pixel = (place * vec2(textureSize(scene_depth, 0)) - 0.5 - ink.line_offset) / ink.line_stride + 0.5;
  float strength = log(length(spread_borders(pixel / vec2(textureSize(found_borders, 0)), vec2(0, 1)).xy) + 1e-4);
  float sigma = ink.line_sigma * ink.line_stride;
  float inside = strength * sigma * 2.0 * kLineBlur;  // pixels
  cover = clamp(0.5 + inside / (1.0 + 5.0 * ink.softness * sigma), 0.0, 1.0) * ink.line_opacity;
  cover *= mix(1.0, clamp(0.35 + 0.7 * strength, 0.0, 1.0), ink.fade) * smoothstep(-3.0, -1.5, strength);
#endif
#ifdef ENVELOPE
  vec2 reach = (0.22 * frame.pixel + 0.6 * ink.softness * ink.envelope_width) * vec2(1.0 / frame.aspect, 1);
  cover = max(cover, soft_tap(envelope, place, reach * frame.tile.xy).r);
#endif

  vec2 seen_at = uv_from_tile(uv);
  cover *= painted_mask(seen_at);
#ifdef LIGHT_MASK
  cover *= light_mask(seen_light(seen_at));
#endif
  color = laid_ink(cover * outline_mask(picture_from_uv(seen_at), cover > 0.0), seen_at);
}
