#version 450
// Most of a frame's time is spent here, so each kind of paint gets a build with only the work that it needs.
#include "brush.glsl"
#include "hand_sides.glsl"
#include "paper.glsl"
#define VARYING in
#include "stroke_varyings.glsl"

layout(binding = kTintUnit) uniform sampler2D brush_tint;  // premultiplied, as is the sheet
layout(binding = kSheetUnit) uniform sampler2D sheet;

layout(location = 0) out vec4 color;

void main() {
  vec4 mark = textureLod(brush, brush_uv, 0) - vec4(vec3(128.0 / 255.0), 0);
#ifdef TINTED
  color = paint * textureLod(brush_tint, brush_uv, 0);
#else
  color = paint * mark.a;
#endif
#ifdef TEXTURED
  color.rgb += streak * mark.b;
#endif

#ifdef RELIEF
  // Lighting each mark by its own slope, and then blending, equals lighting the blended heights except at a mark's
  // rim, which the brush has too. Flat paint keeps its colour.
  float lit = dot(mark.rg, raking_light);
  float glint = max(lit - 0.08, 0.0);
  color.rgb += lit * (1.1 * paint.rgb + 0.12 * paint.a) + 2.5 * layer.gloss * glint * paint.a;
#endif

#ifdef CUT_FROM_SHEET
  color *= textureLod(sheet, sheet_uv, 0);
#endif

#ifdef WET
  color *= clamp(load + 2.2 * mark.b, 0.0, 1.0);
#endif

#ifdef DRY
#ifdef PAPER
  float tooth = paper_here().x;
#else
  float tooth = mark.b;
#endif
  color *= dry_cover(mark.a, layer.dryness, tooth) / max(mark.a, 0.75);
#endif

#ifdef BY_HAND
  color *= side_share(scene_place + vec3(layer.wobble * mark.bg, 0), in_front);
#elif defined(OCCLUDED)
  color *= textureLod(scene_depth, vec3(tile_from_uv(scene_place.xy + layer.wobble * mark.bg), scene_place.z), 0);
#endif
#if defined(LAYS_PAPER) && defined(OCCLUDED)
  // The model's paper ends softly, just past it. A hard edge would tear the washes that wobble with the paper.
  color *= smoothstep(0.05, 0.5, textureLod(scene_color, scene_place.xy, 0).a);
#endif
#if defined(CUT_FROM_SHEET) || defined(TINTED)
  color.rgb = min(color.rgb, color.a);  // the gain must not make light out of nothing
#endif
}
