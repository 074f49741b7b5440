#ifndef SHAPED_STROKE_GLSL
#define SHAPED_STROKE_GLSL
// What scattered strokes and those drawn by hand share, as they are made ready for stroke.vert.
#include "layer.glsl"

layout(std430, binding = kStrokeBlock) writeonly buffer StrokeBlock { Stroke strokes[]; };
layout(std430, binding = kNodeBlock) writeonly buffer NodeBlock { Node nodes[]; };
layout(std430, binding = kItemsBlock) buffer ItemsBlock {
  uint item_count;
  uvec2 items[];
};

// Choosing the atlas level here spares each fragment the mipmap arithmetic.
vec2 atlas_level(vec2 extent) {
#ifdef FORM
  const float kSharpness = -0.25;  // octaves; strokes are often drawn smaller than this extent
#else
  const float kSharpness = 0.25;
#endif
  return clamp(floor(log2(extent / frame.pixel) + 0.5 + kSharpness), vec2(0), layer.top_level);
}

// The light's direction in the brush's picture, as long as the paint is thick.
vec2 raking_light(mat2 axes, float thickness) {
  vec2 light = light_on_picture();
  return thickness * vec2(dot(light, unit_or_right(axes[0])), dot(light, unit_or_right(axes[1])));
}

uint atlas_cell(vec2 level, uint tip) { return uint(level.x) | uint(level.y) << 4u | tip << kTipShift; }

Node node_at(vec2 center, vec2 across, float z) { return Node(center, packHalf2x16(1000.0 * across), z); }
#endif
