#version 450
// A layer of the scene's own shaded picture.
#include "mask.glsl"
#include "paper.glsl"
#include "recolor.glsl"
#include "surfaces.glsl"

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

// The mean over four texels, leaving out those without a model.
float picked_share(vec2 place) {
  uvec4 numbers = textureGather(surface_pieces, place, 0);
  vec2 sum = vec2(0, 1e-3);
  for (int k = 0; k < 4; ++k) sum += numbers[k] == 0u ? vec2(0) : vec2(picked[max(numbers[k], 1u) - 1u], 1);
  return sum.x / sum.y;
}

void main() {
  vec2 place = uv_from_tile(uv) + wobble(paper_here(), 4.0 * layer.wobble);
  vec2 reach = max(0.35 * layer.blur, 0.4 * frame.pixel) * vec2(1.0 / frame.aspect, 1);
#ifdef CRISP
  vec2 seen_at = tile_from_uv(place);
  reach *= frame.tile.xy;
#else
  vec2 seen_at = place;
#endif
#if defined(CRISP) || defined(BLURRED)
  vec4 seen = soft_tap(scene_color, seen_at, reach);
#else
  vec4 seen = textureLod(scene_color, seen_at, 0);
#endif
#ifdef SURROUNDINGS
  seen.a = 1.0;
#else
  if (seen.a == 0.0) discard;
#endif
  vec3 shade = min(seen.rgb / seen.a, 1.0);
  vec4 facts = textureLod(scene_facts, seen_at, 0);
  float blocked = textureLod(scene_region, seen_at, 0).a / max(facts.a, 0.001);
  facts /= max(facts.a, 0.001);

  // A blurred outline is drawn tight again, but smoother than the model's.
  float cover = (layer.blur > 0.0 ? smoothstep(-0.25, 0.25, seen.a - layer.fill_edge) : seen.a) *
                smoothstep(0.2, 0.8, outline_mask(picture_from_uv(place), true));
  cover *= painted_mask(place);
#ifdef LIGHT_MASK
  cover *= light_mask(Lit(shade, facts.z, blocked, 1.0));
#endif
#ifdef DRY
  cover *= dry_cover(1.0, layer.dryness, paper_here().x);
#endif
#ifdef PICKED
  cover *= picked_share(tile_from_uv(place));
#endif
#ifdef ONE_OF_SURROUNDINGS
  cover *= above(frame.body == kGroundBody ? facts.y : 1.0 - facts.y, 0.5, layer.mask_softness);
#endif
#if defined(SURROUNDINGS) && defined(OCCLUDED)
  cover *= textureLod(scene_depth, vec3(tile_from_uv(place), kBehindModel), 0);
#endif
  color = vec4(recolored(shade), 1) * cover * layer.opacity;
}
