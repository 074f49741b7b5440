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
layout(binding = kSurfacePaintingUnit) uniform sampler2D surface_paintings;

vec3 position_at(vec2 tile_uv, float depth) { return view_from_picture(picture_from_uv(uv_from_tile(tile_uv)), depth); }

// That of the triangle itself, where a coarse mesh or a card of leaves lies far from the normal that it is lit by.
vec3 true_normal(vec2 tile_uv, vec3 position, vec3 normal) {
  vec2 texel = 1.0 / vec2(textureSize(depth_buffer, 0));
  vec2 before = depths_from_buffer(textureGather(depth_buffer, tile_uv - 0.5 * texel, 0)).xz + position.z;
  vec2 after = depths_from_buffer(textureGather(depth_buffer, tile_uv + 0.5 * texel, 0)).zx + position.z;
  // The nearer neighbour in depth is the likelier to be on the same surface.
  vec2 rise = mix(after, -before, lessThan(abs(before), abs(after))) - position.z;
  vec3 found = cross(position_at(tile_uv + vec2(0, texel.y), rise.y) - position,
                     position_at(tile_uv + vec2(texel.x, 0), rise.x) - position);
  found = unit_normal(found / (frame.pixel * frame.pixel * world_size(-position.z) * world_size(-position.z)));
  return unit_normal(mix(found, normal, smoothstep(0.96, 0.99, dot(found, normal))));
}

// The pixel's place in its model's rest pose.
vec3 rest_at(ivec2 pixel, vec3 position) {
#ifdef POSES_DRAWN
  return texelFetch(surface_rests, pixel, 0).xyz;
#else
  return body_point(position);
#endif
}

// How far that moves for a step of one pixel, however the skin is stretched. Of the two neighbours, the nearer is the
// likelier to be on the same surface.
vec3 rest_step(ivec2 pixel, ivec2 way) {
  vec3 here = texelFetch(surface_rests, pixel, 0).xyz;
  vec3 before = here - texelFetch(surface_rests, max(pixel - way, 0), 0).xyz;
  vec3 after = texelFetch(surface_rests, min(pixel + way, textureSize(surface_rests, 0) - 1), 0).xyz - here;
  return length(before) > 0.0 && length(before) < length(after) || length(after) == 0.0 ? before : after;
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
