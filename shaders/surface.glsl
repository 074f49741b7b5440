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

// From 0 in shadow to 1 in light.
float tone(Surface surface) {
  const float kHalfLit = 0.22;  // n.l: a little inside the terminator, so that shadow wraps round enough to show form
  return smoothstep(-1.0, 1.0, frame.contrast * (dot(surface.normal, frame.to_light) - kHalfLit));
}

// The shadow's own hue shows a little on any surface, or an orange would only turn brown.
vec3 shade(Surface surface) {
  const float kVeil = 0.6;
  vec3 color = albedo(surface);
  vec3 shadow = frame.shadow_color;
  vec3 hue = shadow - min(shadow.r, min(shadow.g, shadow.b));
  return mix(shadow * color + kVeil * hue * (1.0 - color), frame.light_color * color, tone(surface));
}
#endif
