#ifndef SURFACES_GLSL
#define SURFACES_GLSL
// What scene_model.frag has drawn.
#include "surface.glsl"

layout(binding = kColorUnit) uniform sampler2D surface_colors;
layout(binding = kOrientationUnit) uniform sampler2D surface_normals;
layout(binding = kSizeUnit) uniform sampler2D surface_occlusion;
layout(binding = kDepthUnit) uniform sampler2D depth_buffer;
layout(binding = kScenePieceUnit) uniform usampler2D surface_pieces;
layout(binding = kSurfaceRestUnit) uniform sampler2D surface_rests;
layout(binding = kSurfaceTurnUnit) uniform sampler2D surface_turns;

vec3 position_at(vec2 tile_uv, float depth) { return view_from_picture(picture_from_uv(uv_from_tile(tile_uv)), depth); }

// The pixel's place in its model's rest pose, and how many of that's units make one of the view's.
vec4 rest_at(ivec2 pixel, vec3 position) {
#ifdef POSES_DRAWN
  return texelFetch(surface_rests, pixel, 0);
#else
  return vec4(body_point(position), 1.0 / frame.body_scale);
#endif
}

// The axes of that pose, as they lie there.
mat3 axes_at(ivec2 pixel) {
#ifdef POSES_DRAWN
  return axes_from_turn(texelFetch(surface_turns, pixel, 0));
#else
  return view_axes_from_body();
#endif
}
#endif
