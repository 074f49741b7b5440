#version 450
// Drops the quads of hand strokes that could not show, before they are sorted.
#include "hand_sides.glsl"

layout(local_size_x = kStrokeGroupSize) in;

layout(std430, binding = kStrokeBlock) readonly buffer StrokeBlock { Stroke strokes[]; };
layout(std430, binding = kNodeBlock) readonly buffer NodeBlock { Node nodes[]; };
layout(std430, binding = kItemsBlock) buffer ItemsBlock {
  uint item_count;
  uvec2 items[];
};

void main() {
  const float kLargestProbed = 0.05;  // picture heights; a larger quad may well show between the probes
  uint index = gl_GlobalInvocationID.x;
  if (index + 1u >= layer.count) return;
  vec2 low = vec2(1e9);
  vec2 high = -low;
  float shown = 0.0;
  float opacity = 0.0;
  for (uint end = 0u; end < 2u; ++end) {
    Node node = nodes[index + end];
    Stroke stroke = strokes[index + end];
    opacity += unpackUnorm4x8(stroke.color).a;
    for (int side = -1; side <= 1; ++side) {
      vec2 corner = node.center + float(side) * 0.001 * unpackHalf2x16(node.across);
      low = min(low, corner);
      high = max(high, corner);
      shown += side_share(vec3(uv_from_picture(corner), node.z), unpackSnorm4x8(stroke.streak).w);
    }
  }
  bool is_off = any(greaterThan(max(low, -high), 0.5 * vec2(frame.aspect, 1)));
#ifdef TILED
  shown = 1.0;  // the depth is only the tile's
#endif
  if (is_off || opacity == 0.0 || (shown == 0.0 && distance(low, high) < kLargestProbed)) items[index].x = kDroppedKey;
}
