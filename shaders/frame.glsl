#ifndef FRAME_GLSL
#define FRAME_GLSL
// The camera, and the spaces that it joins.
#include "shared.h"

layout(std140, binding = kFrameBlock) uniform FrameBlock { FrameUniforms frame; };

// The backdrop is a ball round the eye, and would be a blank without perspective.
bool is_flat() { return frame.is_orthographic != 0u && frame.body != kBackdropBody; }

// What sizes are divided by, at that depth.
float divisor_at(float depth) { return is_flat() ? frame.pivot_depth : depth; }

// The line of sight through a point, of any length.
vec3 sight_to(vec3 point) { return is_flat() ? vec3(0, 0, -1) : point; }

vec2 picture_from_view(vec3 point) { return frame.focal * point.xy / divisor_at(-point.z); }
vec3 view_from_picture(vec2 point, float depth) { return vec3(divisor_at(depth) * (point / frame.focal), -depth); }
vec2 uv_from_picture(vec2 point) { return vec2(0.5 + point.x / frame.aspect, 0.5 - point.y); }
vec2 picture_from_uv(vec2 uv) { return vec2((uv.x - 0.5) * frame.aspect, 0.5 - uv.y); }

// A poster is painted a tile at a time. Targets hold the tile; the blurred pictures of the scene hold the whole.
#ifdef TILED
vec2 tile_from_uv(vec2 uv) { return uv * frame.tile.xy + frame.tile.zw; }
vec2 uv_from_tile(vec2 place) { return (place - frame.tile.zw) / frame.tile.xy; }
vec2 clip_from_picture(vec2 point, float w) {
  return 2.0 * vec2(point.x / frame.aspect, -point.y) * frame.tile.xy + w * (2.0 * frame.tile.zw + frame.tile.xy - 1.0);
}
#else
vec2 tile_from_uv(vec2 uv) { return uv; }
vec2 uv_from_tile(vec2 place) { return place; }
vec2 clip_from_picture(vec2 point, float w) { return 2.0 * vec2(point.x / frame.aspect, -point.y); }
#endif

vec4 clip_from_view(vec3 point) {
  float w = divisor_at(-point.z);
  float z =
      2.0 * divisor_at(frame.far_depth) * (-point.z - frame.near_depth) / (frame.far_depth - frame.near_depth) - w;
  return vec4(clip_from_picture(frame.focal * point.xy, w), z, w);
}

// The length in stage space of one picture height, at that depth.
float world_size(float depth) { return divisor_at(depth) / frame.focal; }

// The depth that lies that many picture heights beyond another.
float depth_beyond(float depth, float heights) {
  return is_flat() ? depth + heights * world_size(depth) : depth * (1.0 + heights / frame.focal);
}

// Depth on a scale whose steps are picture heights, at any distance.
float picture_depth(float depth) {
  const float kLargestHalf = 6e4;
  float depths = (depth - frame.setback) / frame.pivot_depth;
  return is_flat() ? clamp(frame.focal * (depths - 1.0), -kLargestHalf, kLargestHalf) : frame.focal * log(depths);
}

// From 0 at the near plane to 1 at the far one.
float buffer_depth(float depth) {
  return divisor_at(frame.far_depth) * (depth - frame.near_depth) /
         (divisor_at(depth) * (frame.far_depth - frame.near_depth));
}

vec4 depths_from_buffer(vec4 z) {
  float range = frame.far_depth - frame.near_depth;
  return is_flat() ? frame.near_depth + z * range : frame.far_depth * frame.near_depth / (frame.far_depth - z * range);
}

// From 0 near the focal point to the focus's strength far from it.
float out_of_focus(vec3 rest) {
  float away = frame.body == kBackdropBody ? 2.0 : distance(rest, frame.focus_point) / frame.focus_radius;
  return frame.focus_strength * smoothstep(1.0, 2.0, away);
}

vec2 perpendicular(vec2 v) { return vec2(-v.y, v.x); }
vec2 rotated(vec2 v, float angle) { return v * cos(angle) + perpendicular(v) * sin(angle); }
vec2 unit_or_right(vec2 v) { return dot(v, v) > 1e-24 ? normalize(v) : vec2(1, 0); }

// Where the light that rakes the paint comes from. Even a light behind the viewer has a side.
vec2 light_on_picture() { return unit_or_right(frame.to_light.xy + vec2(-0.1, 0.1)); }

// A direction with its angle doubled, so that opposite ones agree: on a thin limb they meet, and would average to
// noise.
vec2 doubled(vec2 v) { return vec2(v.x * v.x - v.y * v.y, 2.0 * v.x * v.y); }

// One of the two unit directions that it stands for.
vec2 halved(vec2 twice) {
  vec2 unit = unit_or_right(twice);
  return vec2(sqrt(max(0.5 + 0.5 * unit.x, 0.0)), (unit.y < 0.0 ? -1.0 : 1.0) * sqrt(max(0.5 - 0.5 * unit.x, 0.0)));
}
#endif
