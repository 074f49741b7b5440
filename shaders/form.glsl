#ifndef FORM_GLSL
#define FORM_GLSL
// The direction field that strokes follow. All is in the body's rest pose, so it holds in any view or pose.
#include "guides.glsl"
#include "layer.glsl"
#include "relief_shape.glsl"
#include "surface.glsl"

layout(binding = kFormSquaresUnit) uniform sampler3D form_squares;
layout(binding = kFormProductsUnit) uniform sampler3D form_products;
layout(binding = kReliefFlowUnit) uniform sampler2D relief_flow;  // as geometry/relief_flow.h has it

// geometry/form_field.h says what this is. Times the normal, it also tells how the normal turns from place to place.
mat3 bend_at(vec3 point) {
#ifdef SURROUNDINGS
  return frame.body == kBackdropBody ? outerProduct(point, point) / dot(point, point) : mat3(0);
#elif defined(RELIEF_SHEET)
  vec3 flow = textureLod(relief_flow, relief_uv(point.xy), 0).xyz;
  return mat3(flow.x, flow.z, 0, flow.z, flow.y, 0, 0, 0, 0);
#else
  vec3 place = 0.5 + point / volumes.form_extent;
  vec3 s = textureLod(form_squares, place, 0).xyz;
  vec3 p = textureLod(form_products, place, 0).xyz;
  return mat3(s.x, p.z, p.y, p.z, s.y, p.x, p.y, p.x, s.z);
#endif
}

// The slope of a sum of waves. Running across it, strokes circle its peaks and hollows.
vec3 swirl_slope(vec3 point) {
  const vec4 kWaves[5] = vec4[](vec4(0.9, 0.35, 0.26, 0.3), vec4(-0.42, 1.05, 0.2, 1.9), vec4(0.18, -0.4, 0.8, 4.1),
                                vec4(0.61, 0.93, -0.77, 2.6), vec4(-0.55, 0.42, -0.43, 5.3));
  vec3 slope = vec3(0);
  for (int k = 0; k < 5; ++k)
    slope += kWaves[k].xyz * cos(6.2832 * dot(kWaves[k].xyz, point) / layer.swirl_size + kWaves[k].w);
  return slope;
}

// The field's direction as a doubled angle, from the plane's first axis toward its second. Where the form does not
// outweigh `level_weight`, it runs level.
vec2 settled_angle(mat3 bend, mat2x3 plane, float level_weight) {
  vec3 up = layer.axis;
  vec3 aside = vec3(0.6, 0.8 * up.zy);
  mat2 bends = transpose(plane) * bend * plane;
  return vec2(bends[1][1] - bends[0][0], -2.0 * bends[0][1]) -
         level_weight * (doubled(up * plane) + 0.4 * doubled(aside * plane));
}

// The same for strokes, with their eddies. It is short where nothing decides it.
vec2 form_angle(mat3 bend, vec3 point, vec3 along, vec3 across) {
  const float kLevelWeight = 0.016;
  vec3 swirl = swirl_slope(point) + 0.8 * layer.axis;  // a drift, which leaves waves between the eddies
  mat2x3 plane = mat2x3(along, across);
  return combed(settled_angle(bend, plane, kLevelWeight) - 0.45 * layer.swirl * layer.swirl * doubled(swirl * plane),
                point, plane);
}

vec3 any_tangent(vec3 normal) { return normalize(cross(normal, abs(normal.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0))); }

// `tangent`, turned in its plane by the angle of the unit vector `turn`.
vec3 turned(vec3 tangent, vec3 normal, vec2 turn) { return turn.x * tangent + turn.y * cross(normal, tangent); }

vec3 form_direction(vec3 point, vec3 normal) {
#if defined(RELIEF_SHEET) && !defined(SURROUNDINGS)
  normal = vec3(0, 0, 1);
#endif
  vec3 along = any_tangent(normal);
  return turned(along, normal, halved(form_angle(bend_at(point), point, along, cross(normal, along))));
}
#endif
