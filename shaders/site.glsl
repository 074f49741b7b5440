#ifndef SITE_GLSL
#define SITE_GLSL
// Where a particle lies in this frame.
#include "form.glsl"
#include "particle.glsl"
#include "scene_inputs.glsl"
#include "surroundings.glsl"
#ifdef PICTURES
#include "lookup.glsl"
#endif

// An offset runs along the axes of the body's rest pose, and its unit is the height of the picture at the particle's
// depth.
struct Site {
  Particle particle;
  Surface surface;  // its normal faces the camera
  vec3 normal;      // the particle's own, in the body's axes
  vec2 point;       // picture space
  float depth;
  float in_front;  // of the eye: the depth before it is clamped
  float nearness;  // from 0 to 1, across the body
  float stretch;   // of the surface, from the rest pose
  float unit;      // of offsets, in the body's units
  float facing;    // n.v; below 0 on the far side
  float squash;    // how much of its breadth a stroke keeps as the surface turns away
  float gain;      // makes up for some of that
  float looseness;
  float cover;  // 0 where it lies on a relief's sheet, but not on its shape
  vec3 guided;  // density, size and detail
  mat3x2 picture_from_offset;
  vec3 depth_from_offset;
};

// From 0 to 1: that the surface there is inside out, or a sheet seen from its back.
float from_behind(vec2 point, float facing) {
#if defined(SURROUNDINGS) || defined(EITHER_SIDE)
  return step(facing, 0.0);
#elif defined(SCENE)
  vec4 facts = textureLod(scene_facts, uv_from_picture(point), 0);
  return smoothstep(0.2, 0.8, facts.y / max(facts.a, 0.05));
#elif defined(PICTURES)
  return seen_from_behind(point);
#else
  return 0.0;
#endif
}

// A stroke that lay flat on the surface would vanish at the rim, like the pattern on a wrapping, and one that faced the
// camera would stick out like fur. It is tilted part of the way, so it neither spins nor flips.
void tilt(inout Site site, vec3 normal, vec3 to_eye) {
  float facing = abs(dot(normal, to_eye));
  float lift = frame.body == kGroundBody ? kGroundLift : mix(0.1, 0.85, site.looseness);
  site.squash = mix(facing, 1.0, lift);
  site.gain = inversesqrt(clamp(site.squash / 0.7, 0.55, 1.0));
  normal = dot(normal, to_eye) < 0.0 ? -normal : normal;
  mat3 lifted = mat3(1) - lift / (1.0 + facing) * outerProduct(normal - facing * to_eye, to_eye - facing * normal);
  vec2 slant = is_flat() ? vec2(0) : site.point / frame.focal;
  site.picture_from_offset = mat3x2(vec2(1, 0), vec2(0, 1), slant) * lifted * site.surface.axes;
  site.depth_from_offset = vec3(0, 0, -1) * site.surface.axes;
}

Site site_of(uint index) {
  Site site;
  Particle particle = site.particle = particles[index];
  site.normal = unpack_normal(particle.normal);
  Posed posed = posed_particle(index, particle.position, site.stretch);
  site.surface = view_surface(SurfacePoint(particle.position, particle.color, site.normal, particle.piece, particle.uv,
                                           particle.along_u, particle.along_v),
                              posed);
  // Measured from the body's centre, so that panning and zooming cannot reorder strokes.
  site.nearness = 0.5 + 0.5 * (view_axes_from_body() * posed.position).z / frame.body_reach;
  vec3 normal = site.surface.normal;
  site.cover = 1.0;
#if defined(RELIEF_SHEET) && !defined(SURROUNDINGS) && !defined(LAYS_PAPER)
  const float kLoadedShare = 0.3;  // of its width: a brush takes up the mean colour of about this much
  site.surface.footprint = kLoadedShare * max(layer.size_ranges.z, layer.size_ranges.w);
  site.cover = lay_on_relief(site.surface);
#elif defined(PAINTINGS) && !defined(SURROUNDINGS)
  take_painted_color(site.surface);
#endif
  site.in_front = -site.surface.position.z;
  site.depth = max(site.in_front, 0.5 * frame.clear_depth);
  site.surface.position.z = -site.depth;
  site.point = picture_from_view(site.surface.position);
  site.unit = world_size(site.depth) / (frame.body_scale * spread_of(site.stretch));
  site.looseness = mix(frame.looseness, 1.0, 0.4 * out_of_focus(site.surface.rest));
  site.guided = guided_amounts(particle.position);
#ifdef GUIDED
  site.surface.color = tinted_color(site.surface);
  site.looseness = mix(site.looseness, float(site.guided.z < 0.0), 0.8 * abs(site.guided.z));
#endif

  vec3 to_eye = -normalize(sight_to(site.surface.position));
  float facing = dot(normal, to_eye);
  float side = 1.0 - 2.0 * from_behind(site.point, facing);
  site.facing = side * facing;
#ifndef RELIEF_SHEET
  site.surface.normal = lit_normal(normal, to_eye, side);
#endif
#ifdef CUTOUTS
  if ((particle.normal & kFoliageBit) != 0u) site.surface.normal = foliage_normal(site.surface);
#endif
  tilt(site, normal, to_eye);
#ifndef FORM
  site.squash = site.gain = 1.0;
#endif
  return site;
}

Lit light_site(Site site, vec3 tip) {
#ifdef SURROUNDINGS
  return light_surroundings(site.point);
#else
  return light_model(site.surface, tip, (site.particle.normal & kFlatBit) != 0u);
#endif
}

// How far along the view a point may be from a stroke of that size and still be on its surface, in picture heights.
float depth_slack(Site site, vec2 extent) {
  return (0.3 * extent.y + 0.08 * extent.x + 0.003) * (0.4 + 1.0 / max(abs(site.facing), 0.25));
}

#endif
