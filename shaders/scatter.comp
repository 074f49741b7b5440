#version 450
// Makes each particle's stroke. With CHOSEN, choose.comp has picked the particles and they are sorted already;
// otherwise it takes them all, and writes the keys that sort or drop them.
#define SHADOW_TAPS 10
#include "attributes.glsl"
#include "burial.glsl"
#include "jitter.glsl"
#include "presence.glsl"
#include "recolor.glsl"
#include "strip.glsl"

layout(local_size_x = kStrokeGroupSize) in;

uniform uint page_start;  // without CHOSEN: the particles, strokes and nodes are bound from there on

// The tip is fixed to the body, so that it turns with it.
vec3 facet_color(Site site, Chance chance) {
  vec3 tip = 2.0 * vec3(shared_pair(chance, 10u, chance.bundle.xw), random_pair(chance.seed, 11u).y) - 1.0;
  return light_site(site, layer.facets * (site.surface.axes * tip)).color;
}

void main() {
  uint slot = gl_GlobalInvocationID.x;
#ifdef CHOSEN
  if (slot >= min(item_count, uint(strokes.length()))) return;
  uint index = items[slot].y;
#else
  if (page_start + slot >= layer.count) return;
  if (slot == 0u) item_count = layer.count;
  uint index = slot;
#endif

  Site site = site_of(index);
  Lit lit = light_site(site, vec3(0));
  Survey found;
  float shown = presence(site, index, lit, found);
#if defined(FADE) && !defined(SURROUNDINGS) && !defined(LAYS_PAPER)
  shown *= 1.0 - lies_just_under(site, depth_slack(site, usual_extent(site)));
#endif
  Chance chance = chance_of(site.particle);
  Attributes attributes = surface_attributes(site.surface, lit);
#ifdef PICTURES
  attributes = look_up(site.surface, site.point, attributes);
#endif
#ifdef FACETS
  attributes.color += (facet_color(site, chance) - lit.color) * mix(1.0, 0.45, smoothstep(0.1, 0.35, found.detail));
#endif

  // A mark under a pixel across is drawn a pixel wide, and fainter to match. The strip reaches half a texel past the
  // mark, to where the filter has faded it out.
  vec2 extent = jittered_extent(chance, stroke_extent(attributes.size, growth_of(site)));
  float opacity = layer.opacity;
  fade(shown, extent.y, opacity);
  vec2 drawn = max(abs(extent), frame.pixel);
  opacity *= abs(extent.x * extent.y) / (drawn.x * drawn.y);
  vec2 level = atlas_level(drawn * min(site.squash * site.gain / 0.6, 1.0));
  extent = sign(extent) * site.gain * drawn * (1.0 + exp2(-level));
  vec2 center = site.point + jittered_shift(chance) + site.picture_from_offset * chance.bundle.xzw * 2.0 * layer.push;
  Plan plan = Plan(slot * (layer.segments + 1u), center, extent, jittered_angle(chance), own_region(site, lit),
                   lit.tone, trail_of(site));
#ifdef TRAIL
  opacity *= inversesqrt(1.0 + length(plan.trail) / abs(extent.x));  // its paint is spread thinner
#endif

#ifdef FORM
  mat2 axes = lay_curved(site, plan, found, opacity);
#else
  vec2 along = rotated(attributes.direction, plan.angle);
  along = turned_along_trail(unit_or_right(along), plan);
  mat2 axes = mat2(0.5 * extent.x * along, -0.5 * extent.y * perpendicular(along));
  lay_straight(site, plan, axes);
#endif

  vec3 color = jittered_color(chance, recolored(clamp(attributes.color, 0.0, 1.0)));
#ifdef DILUTED
  color = pow(max(color, 0.02), vec3(thinned(site, light_mask(lit))));
#endif
  float thickness = mix(0.3, 1.0, lit.tone) * mix(0.25, 1.0, random_pair(chance.seed, 11u).x);
  uint tip = hash(chance.seed + 8u) % layer.tips;
  Stroke stroke = Stroke(packUnorm4x8(vec4(color, opacity)), packSnorm4x8(vec4(streak_color(chance, color), 0)),
                         packSnorm4x8(vec4(raking_light(axes, thickness), 2.0 * random_pair(chance.seed, 5u) - 1.0)),
                         atlas_cell(level, tip));
  strokes[slot] = stroke;

#ifdef CHOSEN
  items[slot].y = slot;
#else
  bool dropped = stroke.color >> 24u == 0u;
#ifdef BURIAL
  dropped = dropped || is_buried(center, axes[0], axes[1], site.depth);
#endif
  items[page_start + slot] = uvec2(dropped ? kDroppedKey : paint_key(site), page_start + slot);
#endif
}
