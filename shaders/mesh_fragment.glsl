#ifndef MESH_FRAGMENT_GLSL
#define MESH_FRAGMENT_GLSL
#include "guides.glsl"
#include "light.glsl"
#include "material.glsl"
#define VARYING in
#include "mesh_varyings.glsl"

// Both sides of a sheet are lit, whatever its winding: `from_behind` says that the normal had to be turned round.
Surface fragment_surface(out bool from_behind) {
  Surface surface = Surface(mesh_position, mesh_normal, mesh_along_u, mesh_along_v, mesh_uv, mesh_color,
                            body_point(mesh_position), mesh_earlier, view_axes_from_body(), frame.pixel);
#ifdef DEFORMED
  surface.rest = mesh_rest;
  surface.axes = mesh_axes;
#endif
  vec3 flat_normal = cross(dFdx(surface.position), dFdy(surface.position));
  from_behind = (dot(flat_normal, surface.normal) > 0.0) == (dot(flat_normal, sight_to(surface.position)) > 0.0);
  surface.normal = unit_normal(from_behind ? -surface.normal : surface.normal);
  bool is_cut_away;
  surface.color = with_material(surface.color, surface.uv, is_cut_away);
#if defined(RELIEF_SHEET)
  if (lay_on_relief(surface) < 0.5) discard;
  gl_FragDepth = buffer_depth(-surface.position.z);
#elif defined(PAINTINGS)
  surface.footprint = sqrt(abs(determinant(mat2(dFdx(surface.uv), dFdy(surface.uv)))));
  take_painted_color(surface);
#endif
  surface.color = tinted_color(surface);
#ifdef CUTOUTS
  if (is_cut_away) discard;
  if (material_is_foliage) surface.normal = foliage_normal(surface);
#endif
  return surface;
}
#endif
