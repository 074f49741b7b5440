#ifndef GUIDES_GLSL
#define GUIDES_GLSL
// What the artist has painted to direct the layers. project/guide_field.h says what the volumes hold.
#include "shadows.glsl"

layout(binding = kGuideUnit) uniform sampler3D guide_field;
layout(binding = kMaskFieldUnit) uniform sampler3D mask_field;

vec3 guide_place(vec3 rest) {
  vec3 rim = 0.5 * volumes.guide_cell / volumes.guide_extent;
  return clamp(0.5 + rest / volumes.guide_extent, rim, 1.0 - rim);
}

vec4 guide_slab(vec3 rest, float slab) {
#ifdef GUIDED
  vec3 place = guide_place(rest);
  return textureLod(guide_field, vec3(place.xy, (place.z + slab) / 4.0), 0);
#else
  return vec4(0);
#endif
}

// Density, size and detail, from -1 to 1.
vec3 guided_amounts(vec3 rest) { return guide_slab(rest, 0.0).xyz; }

vec4 tinted_color(Surface surface) {
#ifdef GUIDED
  vec4 tint = guide_slab(surface.rest, 1.0);
  return tint.a > 0.0 ? vec4(albedo(surface) * (1.0 - tint.a) + tint.rgb, 1) : surface.color;
#else
  return surface.color;
#endif
}

// A doubled angle in the plane, turned toward the comb's as far as the place is combed.
vec2 combed(vec2 twice, vec3 rest, mat2x3 plane) {
#ifdef GUIDED
  vec4 s = guide_slab(rest, 2.0);
  vec3 p = guide_slab(rest, 3.0).xyz;
  mat2 comb = transpose(plane) * mat3(s.x, p.z, p.y, p.z, s.y, p.x, p.y, p.x, s.z) * plane;
  twice = twice * (1.0 - s.w) + 0.3 * vec2(comb[0][0] - comb[1][1], 2.0 * comb[0][1]);
#endif
  return twice;
}

// From 0 to 1: how much the mask tool has covered the place.
float mask_cover(vec3 rest) { return textureLod(mask_field, guide_place(rest), 0).x; }
#endif
