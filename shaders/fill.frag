#version 450
// A layer of the scene's own shaded picture.
#define HAS_DERIVATIVES
#define IN_FILL
#include "mask.glsl"
#include "paper.glsl"
#include "picked.glsl"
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

// What the scene shows at that place in the whole picture. `of_ground` is the ground's share of it.
Lit seen_in_scene(vec2 place, out float cover, out float of_ground) {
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
  vec4 facts = textureLod(scene_facts, seen_at, 0);
  float blocked = textureLod(scene_region, seen_at, 0).a / max(facts.a, 0.001);
  facts /= max(facts.a, 0.001);
  of_ground = facts.y;

  // A blurred outline is drawn tight again, but smoother than the model's.
  cover = (layer.blur > 0.0 ? smoothstep(-0.25, 0.25, seen.a - layer.fill_edge) : seen.a) *
          smoothstep(0.2, 0.8, outline_mask(picture_from_uv(place), true));
  return Lit(min(seen.rgb / seen.a, 1.0), facts.z, blocked, 1.0);
}

void main() {
  vec2 place = uv_from_tile(uv) + wobble(paper_here(), 4.0 * layer.wobble);
  float cover;
  float of_ground = 0.0;
#ifdef FROM_RELIEF
  Surface sheet = surface_at(view_from_picture(picture_from_uv(place), frame.pivot_depth), vec3(0, 0, 1), vec4(1));
  sheet.footprint = frame.pixel;
  Lit lit = light_relief(sheet, vec3(0), cover);
  lit.shine = 1.0;
#else
  Lit lit = seen_in_scene(place, cover, of_ground);
#endif
  cover *= painted_mask(place);
#ifdef LIGHT_MASK
  cover *= light_mask(lit);
#endif
#ifdef DRY
  cover *= dry_cover(1.0, layer.dryness, paper_here().x);
#endif
#ifdef PICKED
  cover *= picked_share(tile_from_uv(place));
#endif
#ifdef ONE_OF_SURROUNDINGS
  cover *= above(frame.body == kGroundBody ? of_ground : 1.0 - of_ground, 0.5, layer.mask_softness);
#endif
#if defined(SURROUNDINGS) && defined(OCCLUDED)
  cover *= textureLod(scene_depth, vec3(tile_from_uv(place), kBehindModel), 0);
#endif
  color = vec4(recolored(lit.color), 1) * cover * layer.opacity;
}
