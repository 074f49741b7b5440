#ifndef SHADOWS_GLSL
#define SHADOWS_GLSL
// What the model hides of the key light, and of the sky. Points and normals are in view space.
#include "surface.glsl"

layout(binding = kShadowUnit) uniform sampler2DShadow shadow_map;
layout(binding = kOcclusionUnit) uniform sampler3D occlusion_field;
layout(binding = kGroundOcclusionUnit) uniform sampler2D ground_occlusion;
layout(std140, binding = kVolumeBlock) uniform VolumeBlock { VolumeUniforms volumes; };

// A stroke magnifies one look-up, so it needs more taps to be steady than a pixel does.
#ifndef SHADOW_TAPS
#define SHADOW_TAPS 3
#endif

// From 0 in the open to 1 in a cast shadow.
float cast_shadow(vec3 point, vec3 normal) {
#ifdef SHADOWS
  const float kLeastLift = 0.006;  // of the radius: about two texels
  float facing = dot(normal, frame.to_light);
  float lift = kLeastLift * frame.shadow_radius + 1.1 * frame.shadow_softness * sqrt(max(1.0 - facing * facing, 0.0));
  vec3 place = (frame.shadow_from_view * vec4(point + lift * normal, 1)).xyz;
  float lit = 0.0;
  for (int k = 0; k < SHADOW_TAPS; ++k) {
    vec2 spiral = rotated(vec2(sqrt((float(k) + 0.5) / float(SHADOW_TAPS)), 0), 2.39996 * float(k));
    lit += textureLod(
        shadow_map, vec3(place.xy + 0.5 * frame.shadow_softness / frame.shadow_radius * spiral, min(place.z, 1.0)), 0);
  }
  return 1.0 - lit / float(SHADOW_TAPS);
#else
  return 0.0;
#endif
}

// From 0 to 1: that a cast shadow would show there.
float faces_light(vec3 normal) { return smoothstep(-0.1, 0.15, dot(normal, frame.to_light)); }

// From 0 in the open to 1 deep in a fold, as the model lies at rest.
float occlusion_at(Surface surface) {
#ifdef OCCLUSION
  vec3 outward = surface.normal * surface.axes;
  vec3 place = surface.rest + 1.3 * volumes.occlusion_cell * outward;
  vec4 hidden = textureLod(occlusion_field, 0.5 + place / volumes.occlusion_extent, 0);
  return smoothstep(0.02, 0.68, dot(hidden.xyz, outward) + hidden.w);
#else
  return 0.0;
#endif
}

// The same on the ground, under the models as they are now.
float ground_occlusion_at(vec3 point) {
#ifdef OCCLUSION
  vec2 place = (frame.ground_map_from_view * vec4(point, 1)).xz;
  return smoothstep(0.02, 0.68, textureLod(ground_occlusion, place, 0).r);
#else
  return 0.0;
#endif
}
#endif
