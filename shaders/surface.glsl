#ifndef SURFACE_GLSL
#define SURFACE_GLSL
// A point of a body as the camera sees it.
#include "frame.glsl"
#include "pose.glsl"

// In view space.
struct Surface {
  vec3 position;
  vec3 normal;
  vec3 along_u;
  vec3 along_v;
  vec2 uv;
  vec4 color;
  vec3 rest;        // in the body's rest pose, to which fields, masks and noise are bound
  vec3 earlier;     // in the view of a moment ago
  mat3 axes;        // of the rest pose, as they lie here
  float footprint;  // of one sample: in uv on a mesh, and in picture heights on a relief
};

mat3 view_axes_from_body() { return mat3(frame.view_from_body) / frame.body_scale; }
vec3 body_point(vec3 point) { return (point - frame.view_from_body[3].xyz) * view_axes_from_body() / frame.body_scale; }

Surface view_surface(SurfacePoint point, Posed posed) {
  mat3 axes = view_axes_from_body();
#ifdef DEFORMED
  axes *= axes_from_turn(posed.turn);
#endif
  return Surface((frame.view_from_body * vec4(posed.position, 1)).xyz, axes * point.normal,
                 axes * unpackSnorm4x8(point.along_u).xyz, axes * unpackSnorm4x8(point.along_v).xyz, point.uv,
                 unpackUnorm4x8(point.color), point.position, (frame.earlier_from_body * vec4(posed.earlier, 1)).xyz,
                 axes, 0.0);
}

// Of a rigid body.
Surface surface_at(vec3 position, vec3 normal, vec4 color) {
  return Surface(position, normal, vec3(0), vec3(0), vec2(0), color, body_point(position), position,
                 view_axes_from_body(), 0.0);
}

// Opposite normals on one triangle can cancel.
vec3 unit_normal(vec3 normal) { return dot(normal, normal) > 1e-12 ? normalize(normal) : vec3(0, 0, 1); }

// A back face is lit as its mirror image in the plane of the picture, so nothing jumps as a stroke crosses the rim.
// `side` is -1 where the surface is inside out.
vec3 lit_normal(vec3 normal, vec3 to_eye, float side) {
  float facing = dot(normal, to_eye);
  return unit_normal(abs(facing) * to_eye + side * (normal - facing * to_eye));
}

vec2 texture_place(vec2 uv) { return vec2(uv.x, 1.0 - uv.y); }

vec3 albedo(Surface surface) { return mix(frame.bare_color, surface.color.rgb, surface.color.a); }

// A painter lights a tree as a mass, and light passes through leaves, so a leaf's own slope counts for little.
vec3 foliage_normal(Surface surface) {
  vec3 outward = unit_normal(surface.position - frame.view_from_body[3].xyz);
  return unit_normal(0.3 * surface.normal + 0.7 * outward + 0.45 * frame.up);
}

// Three numbers in 0..1 that change at a crease or a border of colour, and not with the light or the view.
vec3 region_of(Surface surface) {
  return 0.18 + 0.64 * albedo(surface) + 0.18 * (mat3(frame.stage_from_view) * surface.normal);
}

uint pack_normal(vec3 normal) {
  uvec3 steps = uvec3(round(511.0 * normal) + 511.0);
  return steps.x | steps.y << 10u | steps.z << 20u;
}

vec3 unpack_normal(uint bits) { return normalize(vec3(uvec3(bits, bits >> 10u, bits >> 20u) & 1023u) - 511.0); }
#endif
