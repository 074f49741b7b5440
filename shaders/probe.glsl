#ifndef PROBE_GLSL
#define PROBE_GLSL
// What the scene's picture shows round a particle. Probes are fixed to the surface, so the answers hold as it turns.
#include "site.glsl"

// All run from 0 to 1.
struct Probe {
  vec3 region;
  float tone;
  float seen;    // nothing is in front of it
  float astray;  // the surface has ended, and this is what lies beyond
};

Probe probe(Site site, vec3 offset, float slack) {
  vec2 uv = uv_from_picture(site.point + site.picture_from_offset * offset);
  vec4 region = textureLod(scene_region, uv, 0);
#ifdef SURROUNDINGS
  return Probe(region.rgb, 0.0, 1.0, 0.0);
#else
  vec4 facts = textureLod(scene_facts, uv, 0);
  float cover = max(facts.a, 1e-4);
  float depth = picture_depth(site.depth) + dot(site.depth_from_offset, offset);
  // A sliver of some surface at the edge of the blur must not count as a whole one.
  float beyond = (facts.x - facts.a * depth) / (slack * max(facts.a, 0.3));
  float seen = 1.0 / (1.0 + 0.06 * pow(max(-beyond, 0.0), 4.0));
  float ended = smoothstep(0.0, 1.0, 1.0 - 2.0 / (2.0 + max(beyond - 1.0, 0.0)));
  return Probe(region.rgb / cover, facts.z / cover, seen, max(1.0 - smoothstep(0.15, 0.9, facts.a), ended));
#endif
}

// From 0 to 1: that the particle lies just under another surface, as where two parts run into each other. Its stroke
// would be within the slack of the test that each fragment makes, and would show through.
float lies_just_under(Site site, float slack) {
  float reach = max(0.0014, 0.7 * frame.pixel);
  float tight = 2.2 * reach * (0.3 + 1.0 / max(abs(site.facing), 0.1));
  vec2 z = vec2(buffer_depth(depth_beyond(site.depth, -tight)),
                buffer_depth(depth_beyond(site.depth, -max(tight, 3.0 * slack))));
  float under = 0.0;
  for (int k = 0; k < 3; ++k) {
    vec2 uv = uv_from_picture(site.point + rotated(vec2(reach, 0), radians(120.0) * float(k)));
    under += textureLod(survey_depth, vec3(uv, z.y), 0) - textureLod(survey_depth, vec3(uv, z.x), 0);
  }
  return under / 3.0;
}

// What a probe would show at the particle, without blur.
vec3 own_region(Site site, Lit lit) {
#ifdef SURROUNDINGS
  return surroundings_region(lit);
#else
  return region_of(site.surface);
#endif
}

// From 0 if the probe shows more of that region, to about 1 for black against white.
// What hides the surface does not count, or strokes would stir whenever something passed in front of them.
float difference(Probe probed, vec3 region) {
  return mix(1.15 * probed.seen * distance(probed.region, region), 0.6, probed.astray);
}

// What a ring of probes finds.
struct Survey {
  float seen;
  float astray;  // at the particle itself
  float detail;  // of the light too
  vec2 border;   // the doubled angle across the nearest border, from any_tangent(); as long as the border is strong
};

// `probes` is 6, or else 0 to save the work.
Survey survey(Site site, vec2 extent, int probes) {
  float slack = depth_slack(site, extent);
  Probe center = probe(site, vec3(0), slack);
  vec3 along = any_tangent(site.normal);
  float reach = site.gain * (0.3 * extent.x + 0.6 * extent.y);
  Survey found = Survey(center.seen, center.astray, 0.0, vec2(0));
  vec2 turn = vec2(1, 0);
  vec3 lopsided = vec3(0);  // the changes summed with their directions, and without
  for (int k = 0; k < probes; ++k, turn = rotated(turn, radians(60.0))) {
    Probe probed = probe(site, reach * turned(along, site.normal, turn), slack);
    float change = max(center.seen, probed.astray) * difference(probed, center.region);
    found.seen = max(found.seen, probed.seen);
    found.detail += max(change, 0.95 * center.seen * probed.seen * abs(probed.tone - center.tone)) / 3.0;
    found.border += change / 2.0 * doubled(turn);
    lopsided += change / 2.0 * vec3(turn, 1);
  }
  // Change on both sides tells the run of a line or a limb, and change on one side that of an edge. A plain edge is
  // less of a detail, since a large stroke can draw it.
  float strength = length(lopsided.xy);
  float one_sided = strength / (lopsided.z + 1e-6);
  found.border = mix(found.border, doubled(lopsided.xy) / (strength + 1e-6), smoothstep(0.05, 0.5, one_sided));
  found.detail -= 0.4 * smoothstep(0.2, 0.7, one_sided) * min(found.detail, lopsided.z / 1.5);
  return found;
}
#endif
