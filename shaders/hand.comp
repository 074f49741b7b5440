#version 450
// Shapes each point of the strokes that were drawn by hand, and gives the quad that it begins its place in the paint.
#define SHADOW_TAPS 10
#include "guides.glsl"
#include "hand_point.glsl"
#include "jitter.glsl"
#include "light.glsl"
#include "recolor.glsl"
#include "shaped_stroke.glsl"

layout(local_size_x = kStrokeGroupSize) in;

// The point that the brush has not yet reached is drawn back to where the brush is.
void hold_back(uint index, inout HandPoint point, inout Surface surface) {
  HandPoint before = hand_point(max(index, 1u) - 1u);
  if (point.seconds <= layer.revealed || !begins_quad(before) || index == 0u) return;
  float share = (layer.revealed - before.seconds) / (point.seconds - before.seconds);
  surface.position = mix(hand_surface(before).position, surface.position, share);
  point.radius = mix(before.radius, point.radius, share);
  uint place = uint(mix(float(before.mark >> kMarkShift), float(point.mark >> kMarkShift), share));
  point.mark = place << kMarkShift | point.mark & 0xffffu;
}

// How a short step in view space looks, as if it were at the pivot's depth without perspective.
vec2 projected(vec3 step, vec3 sight) { return step.xy - step.z * sight.xy / sight.z; }

// A stroke that lies flat is foreshortened with the surface, but keeps some breadth at the rim. Any other faces the
// eye.
vec2 across_of(Surface surface, vec2 along, float flatness, float facing, vec3 sight) {
  const float kFlattest = 0.8;
  vec2 lying = projected(unit_normal(cross(surface.normal, surface.along_u)), sight);
  vec2 flat_across = vec2(dot(lying, along) * clamp(5.0 * facing, -1.0, 1.0), abs(dot(lying, perpendicular(along))));
  return mat2(along, perpendicular(along)) * mix(vec2(0, 1), flat_across, kFlattest * flatness);
}

// Each node by its own depth, which is measured from the model's centre so that panning and zooming reorder nothing.
uint key_of(HandPoint point, Surface surface) {
  float nearness =
      clamp((surface.position.z - frame.view_from_body[3].z) / frame.body_scale, -kDeepestHand, kDeepestHand);
  uint key = uint((nearness + kDeepestHand) * kKeysToRadius);
  float level = point.level;
#ifndef FAR_SIDE
  float facing = -dot(surface.normal, normalize(sight_to(surface.position)));
  if ((point.mark & kRooted) != 0u) level *= 2.0 * smoothstep(-0.5, -0.25, facing) - 1.0;
  if (is_aloft(point)) return key + layer.aloft_key + uint(max(layer.aloft_top + level, 0.0) * kKeysToRadius);
#endif
  return key + uint(level * kKeysToRadius);
}

const float kLeastSlack = 0.002;

// How far the surface may rise toward the eye under the stroke without hiding it. All is in picture heights, of which
// the model's radius is `scale`.
float slack_of(HandPoint point, float facing, float width, float scale) {
  float slope = mix(1.0, min(sqrt(1.0 - min(facing * facing, 1.0)) / max(abs(facing), 0.01), 3.5), on_surface(point));
  float reach = 0.6 * width + 0.3 * abs(point.reach) * scale + 1.5 * layer.wobble + frame.pixel;
  // What was drawn at a rim spreads over a surface that comes forward steeply.
  float at_rim = is_aloft(point) ? 0.0 : (1.0 - flatness_of(point)) * (1.0 - smoothstep(0.2, 0.6, abs(facing)));
  return max(reach * (0.35 + slope) + kLeastSlack, at_rim * (1.2 * sqrt((width + 3.0 * layer.wobble) * scale) + 0.03));
}

Lit paint_at(HandPoint point, Surface surface) {
  Lit lit = Lit(surface.color.rgb, 0.8, 0.0, 0.0);
#ifdef LIT
  // Far out in the air, the rim that it left says little of how it is lit.
  float adrift = is_aloft(point) ? 0.0 : (1.0 - on_surface(point)) * smoothstep(0.0, 0.2, length(point.offset));
  vec3 to_eye = -normalize(sight_to(surface.position));
  surface.normal = unit_normal(lit_normal(surface.normal, to_eye, 1.0) + 2.0 * adrift * to_eye);
  surface.color.a = 1.0;
  lit = light_model(surface, vec3(0), true);  // a highlight that slid along a stroke would make it plastic
  lit.color = mix(surface.color.rgb, lit.color, layer.lit);
#endif
  return lit;
}

void main() {
  uint index = gl_GlobalInvocationID.x;
  if (index >= layer.count) return;
  if (index == 0u) item_count = layer.count;
  HandPoint point = hand_point(index);
  Surface surface = hand_surface(point);
  bool is_drawn = begins_quad(point);
#ifdef DEFORMED
  // Where a stroke has been drawn from one limb onto another, it parts with them.
  const float kMostStretch = 4.0;
  float gap = distance(hand_surface(hand_point(min(index + 1u, layer.count - 1u))).position, surface.position);
  is_drawn = is_drawn && gap < frame.body_scale * (kMostStretch * point.gap + 2.0 * abs(point.radius));
#endif
#ifdef REVEALING
  hold_back(index, point, surface);
#endif
  items[index] = uvec2(is_drawn ? key_of(point, surface) : kDroppedKey, index);

  float opacity =
      surface.color.a * layer.opacity * smoothstep(0.5 * frame.clear_depth, frame.clear_depth, -surface.position.z);
#ifdef HAND_MASK
  opacity *= left_by_mask(mask_cover(point.foot));
#endif
  float depth = max(-surface.position.z, 0.5 * frame.clear_depth);
  surface.position.z = -depth;
  vec3 sight = sight_to(surface.position);
  float facing = -dot(surface.normal, normalize(sight));
  float flatness = flatness_of(point);

  // In picture heights from here on. A mark under a pixel across is drawn a pixel wide, and fainter to match.
  float scale = frame.body_scale / world_size(depth);
  float wanted = 2.0 * abs(point.radius) * scale * layer.weight;
  float width = max(wanted, frame.pixel);
  opacity *= wanted / width;
  vec2 level = atlas_level(vec2(point.mark_length * scale, width));
  vec2 heading = projected(surface.along_u, sight);
  vec2 along = unit_or_right(heading);
  vec2 across =
      -0.5 * sign(point.radius) * width * (1.0 + exp2(-level.y)) * across_of(surface, along, flatness, facing, sight);
  vec2 center = picture_from_view(surface.position) + point.reach * scale * layer.weight * heading;

  float slack = is_lifted(point) ? kLeastSlack : slack_of(point, facing, width, scale);
  nodes[index] = node_at(center, across,
                         min(buffer_depth(max(depth_beyond(depth, -slack), 0.5 * frame.near_depth)), kBehindModel));

  Lit lit = paint_at(point, surface);
  vec3 color = recolored(clamp(lit.color, 0.0, 1.0));
  Chance chance = Chance(point.seed, vec4(0));
  // On a thin part, the slack would let paint show through from the other side.
  float in_front =
      mix(1.0, smoothstep(mix(-0.25, -0.07, flatness), mix(-0.02, 0.03, flatness), facing), on_surface(point));
  // Lifted strokes cross the proxy's outline in the open, and must all change sides at one line to keep their order.
  vec2 miss = is_lifted(point) ? vec2(0) : 2.0 * random_pair(chance.seed, 5u) - 1.0;
  strokes[index] = Stroke(packUnorm4x8(vec4(color, opacity)), packSnorm4x8(vec4(streak_color(chance, color), in_front)),
                          packSnorm4x8(vec4(raking_light(mat2(along, across), mix(0.55, 1.0, lit.tone)), miss)),
                          atlas_cell(level, 0u) | point.mark & ~255u);
}
