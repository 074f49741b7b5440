#ifndef PRESENCE_GLSL
#define PRESENCE_GLSL
// How much a particle's stroke shows, from 0 to 1, and its place in the paint.
// Every part of it changes gradually with the view, so that no stroke pops.
#include "mask.glsl"
#include "picked.glsl"
#include "probe.glsl"

// A layer with a count gets no more strokes where its surface is stretched, so those that it has grow.
float growth_of(Site site) {
  return growth_at(site.depth) * (layer.spacing > 0.0 ? 1.0 : max(site.stretch, 1.0)) *
         exp2(kGuidedSize * site.guided.y);
}

// The stroke's length and width, at most, before jitter.
vec2 usual_extent(Site site) { return growth_of(site) * max(layer.size_ranges.xz, layer.size_ranges.yw); }

// Particles fade in, under those that are there already, as the view comes near enough to need them.
float needed(Site site) {
#ifdef SURROUNDINGS
  const float kLeastFacing = kLeastGroundFacing;
#else
  const float kLeastFacing = 0.25;
#endif
  float crowding = site.squash / max(abs(site.facing), kLeastFacing);
  float wanted = layer.spacing * growth_at(site.depth) * site.unit * site.gain * sqrt(max(crowding, 1.0));
  wanted *= exp2(kGuidedSize * site.guided.y - kGuidedDensity * max(site.guided.x, 0.0));
  return layer.spacing > 0.0 ? smoothstep(kFadeInSpacing, 1.0, site.particle.spacing / wanted)
                             : sign(site.particle.spacing) * smoothstep(0.02, 0.1, site.stretch);
}

bool is_off_picture(Site site) {
  float reach = max(growth_of(site), 1.0) * layer.reach;
  return any(greaterThan(abs(site.point) - reach, 0.5 * vec2(frame.aspect, 1)));
}

// A mask thins the strokes out, rather than making them all faint; a soft one does some of both.
float thinned(Site site, float share) {
  float fade = 0.4 + 6.0 * layer.mask_softness * layer.mask_softness;
  return clamp((share * (1.0 + fade) - random_pair(site.particle.seed, 9u).x) / fade, 0.0, 1.0);
}

// `lit` is used only if the layer has a mask that needs it.
float presence(Site site, uint index, Lit lit, out Survey found) {
  float shown = needed(site) * smoothstep(0.4, 0.6, site.cover) *
                smoothstep(0.5 * frame.clear_depth, frame.clear_depth, site.in_front);
  if ((layer.spacing > 0.0 ? site.particle.seed : index) % layer.every != 0u) shown = 0.0;
  if (has_flag(kCullFlag) && is_off_picture(site)) shown = 0.0;

  float share = 1.0 - layer.mask_focus * out_of_focus(site.surface.rest) * (1.0 - max(site.guided.z, 0.0));
  float sparse = 1.0 + min(site.guided.x, 0.0);
  share *= sparse * sparse;
#ifdef HAND_MASK
  share *= left_by_mask(mask_cover(site.surface.rest));
#endif
#ifdef LIGHT_MASK
  share *= light_mask(lit);
#endif
  share *= inside_range(abs(site.facing), layer.mask_facing);
#ifdef PICKED
  share *= float(picked[frame.first_piece + site.particle.piece]);
#endif
#ifdef SURROUNDINGS
  float ground = ground_share(site.point);
  share *= frame.body == kGroundBody ? smoothstep(0.0, 0.6, ground) : 1.0 - smoothstep(0.4, 1.0, ground);
#elif defined(FADE)
  shown *= smoothstep(-0.06, 0.16, site.facing);
#endif

  found = Survey(1.0, 0.0, 0.0, vec2(0));
#ifdef SCENE
  found = survey(site, usual_extent(site), shown * share > 0.0 ? 6 : 0);
  // Each stroke has its own threshold, and a long fade: detail is measured in pixels, and is never quite still.
  float threshold = layer.mask_detail * mix(0.7, 1.25, random_pair(site.particle.seed, 9u).y);
  float detail = found.detail * (1.0 + site.guided.z) + 0.22 * max(site.guided.z, 0.0);
  shown *= above(detail, threshold, 0.9 * threshold);
  share *= outline_mask(site.point, shown * share > 0.0);
#ifdef FADE
  shown *= found.seen;
#endif
#endif
  return shown * thinned(site, share);
}

// The lowest is painted first.
uint paint_key(Site site) {
  const float kFinestOctave = -26.0;
  const float kOctaves = 29.0;
  float rank = (log2(site.particle.spacing) - kFinestOctave) / kOctaves;
  uint bits = has_flag(kSteadyFlag) ? kRankKeyBits : kDepthKeyBits;
  return uint(clamp(has_flag(kSteadyFlag) ? rank : site.nearness, 0.0, 1.0) * float((1u << bits) - 1u));
}
#endif
