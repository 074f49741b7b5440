#ifndef MESH_FRAGMENT_GLSL
#define MESH_FRAGMENT_GLSL
#include "material.glsl"

layout(location = 0) in Surface interpolated;
layout(location = 11) flat in uint piece;

// Both sides of a sheet are lit, whatever its winding: `from_behind` says that the normal had to be turned round.
Surface fragment_surface(out bool from_behind) {
  Surface surface = interpolated;
#ifndef DEFORMED
  surface.rest = body_point(surface.position);
  surface.axes = view_axes_from_body();
#endif
  vec3 flat_normal = cross(dFdx(surface.position), dFdy(surface.position));
  from_behind = (dot(flat_normal, surface.normal) > 0.0) == (dot(flat_normal, surface.position) > 0.0);
  surface.normal = unit_normal(from_behind ? -surface.normal : surface.normal);
  bool is_cut_away;
  surface.color = with_material(surface.color, surface.uv, is_cut_away);
#ifdef CUTOUTS
  if (is_cut_away) discard;
  if (material_is_foliage) surface.normal = foliage_normal(surface);
#endif
  return surface;
}
#endif
