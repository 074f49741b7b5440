#ifndef ATTRIBUTES_GLSL
#define ATTRIBUTES_GLSL
// What a point of the surface asks of a stroke. The reference pictures and the particles both get it from here.
#include "form.glsl"
#include "light.glsl"

layout(binding = kSizeMapUnit) uniform sampler2D size_map;
layout(binding = kDirectionMapUnit) uniform sampler2D direction_map;

struct Attributes {
  vec3 color;
  vec2 size;       // length and width, 0..1
  vec2 direction;  // picture space; short where the surface does not decide it
};

float size_by(uint driver, Surface surface, Lit lit, float mapped) {
  if (driver == kSizeByFacing) return abs(dot(surface.normal, normalize(sight_to(surface.position))));
  if (driver == kSizeByLight) return lit.tone;
  return driver == kSizeByTexture ? mapped : 1.0;
}

// In view space. A surface without UVs takes u round the model's axis, and v along it.
vec3 tangent(Surface surface) {
#ifdef FORM
  return surface.axes * form_direction(surface.rest, unit_normal(surface.normal * surface.axes));
#endif
  if (layer.orientation == kAcrossNormal || layer.orientation == kAlongEdges) {
    return cross(surface.normal, normalize(sight_to(surface.position)));
  }
  vec3 around = cross(surface.axes * layer.axis, surface.normal);
  around += 0.01 * cross(surface.axes * layer.axis.yzx,
                         surface.normal);  // a face that is square to the axis needs a direction too
  if (layer.orientation == kAroundAxis) return around;

  bool has_uv = dot(surface.along_u, surface.along_u) > 0.0;
  vec2 weights = layer.orientation == kAlongV ? vec2(0, 1) : vec2(1, 0);
  if (layer.orientation == kAlongMap) weights = 2.0 * textureLod(direction_map, texture_place(surface.uv), 0).rg - 1.0;
  return weights.x * (has_uv ? surface.along_u : around) +
         weights.y * (has_uv ? surface.along_v : cross(surface.normal, around));
}

Attributes surface_attributes(Surface surface, Lit lit) {
  vec2 mapped =
      has_flag(kSizeMapFlag) ? textureLod(size_map, texture_place(surface.uv), 0).rg : vec2(luma(albedo(surface)));
  vec2 size = vec2(size_by(layer.length_by, surface, lit, mapped.x), size_by(layer.width_by, surface, lit, mapped.y));
  vec3 along = tangent(surface);
#if defined(GUIDED) && !defined(FORM)
  vec3 first = any_tangent(surface.normal);
  mat2x3 plane = mat2x3(first, cross(surface.normal, first));
  vec2 own = 0.3 * doubled(unit_or_right(along * plane));
  vec2 twice = combed(own, surface.rest, transpose(surface.axes) * plane);
  if (twice != own) along = plane * halved(twice);
#endif
  vec3 sight = sight_to(surface.position);
  vec2 projected = along.xy - along.z * sight.xy / sight.z;
  return Attributes(lit.color, size, layer.orientation == kFixedDirection ? vec2(1, 0) : projected);
}
#endif
