#version 450
// The model's surface, unlit. Lighting it afterwards spares the fragments that are covered, or lie outside a small
// triangle. Both pictures are zero where there is no model.
#define HAS_DERIVATIVES
#include "mesh_fragment.glsl"

layout(location = 0) out vec4 surface_color;   // alpha is the cover
layout(location = 1) out vec4 surface_normal;  // view space, from 0 to 1; alpha is 1 where it is seen from behind
layout(location = 2) out uint piece_number;    // from 1
layout(location = 3) out float hidden;         // where the pixel alone cannot tell its place in a rest pose
layout(location = 4) out vec4 rest;            // the same for ink, as surfaces.glsl reads them
layout(location = 5) out vec4 turn;
layout(location = 6) out vec4 painted;  // control paintings need UVs, and so are blended here; premultiplied

void main() {
  bool from_behind;
  Surface surface = fragment_surface(from_behind);
  surface_color = vec4(albedo(surface), 1);
  surface_normal = vec4(0.5 + 0.5 * surface.normal, from_behind);
  piece_number = piece + 1u;
#ifdef OCCLUSION_DRAWN
  hidden = occlusion_at(surface);
#endif
#ifdef PAINTINGS
  painted = vec4(light_model(surface).color, 1) * float(has_paintings());
#endif
#ifdef POSES_DRAWN
  rest = vec4(surface.rest, 1);
  turn = turn_from_axes(surface.axes);
#endif
}
