#ifndef SURFACE_GLSL
#define SURFACE_GLSL
// A point of the model as the camera sees it, and its shading.
#include "frame.glsl"

// In view space.
struct Surface {
  vec3 position;
  vec3 normal;
  vec3 along_u;
  vec3 along_v;
  vec2 uv;
  vec4 color;
};

Surface view_surface(SurfacePoint point) {
  mat3 turn = mat3(frame.view_from_model);
  return Surface((frame.view_from_model * vec4(point.position, 1)).xyz, turn * point.normal,
                 turn * unpackSnorm4x8(point.along_u).xyz, turn * unpackSnorm4x8(point.along_v).xyz, point.uv,
                 unpackUnorm4x8(point.color));
}

// Opposite normals on one triangle can cancel.
vec3 unit_normal(vec3 normal) { return dot(normal, normal) > 1e-12 ? normalize(normal) : vec3(0, 0, 1); }

vec2 texture_place(vec2 uv) { return vec2(uv.x, 1.0 - uv.y); }

vec3 albedo(Surface surface) { return mix(frame.bare_color, surface.color.rgb, surface.color.a); }

// Half-Lambert, from 0 in shadow to 1 in light.
float tone(Surface surface) {
  return clamp(0.5 + 0.5 * frame.contrast * dot(surface.normal, frame.to_light), 0.0, 1.0);
}

vec3 shade(Surface surface) { return albedo(surface) * mix(frame.shadow_color, frame.light_color, tone(surface)); }
#endif
