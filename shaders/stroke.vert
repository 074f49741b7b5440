#version 450
// Two vertices for each node of each stroke, in sorted order.
#include "brush.glsl"
#define VARYING out
#include "stroke_varyings.glsl"

// These are buffer textures, since OpenGL promises a vertex shader no storage blocks.
layout(binding = kStrokeUnit) uniform usamplerBuffer stroke_words;
layout(binding = kNodeUnit) uniform usamplerBuffer node_words;
layout(binding = kSortedUnit) uniform usamplerBuffer sorted_words;  // the count, and then each key and value

Stroke stroke_at(uint index) {
  uvec4 words = texelFetch(stroke_words, int(index));
  return Stroke(words.x, words.y, words.z, words.w);
}

Node node_at(uint index) {
  uvec4 words = texelFetch(node_words, int(index));
  return Node(uintBitsToFloat(words.xy), words.z, uintBitsToFloat(words.w));
}

void main() {
  // Dividing integers is slow on a software driver, so a stroke's vertices are numbered in a block of 32.
  uint index = texelFetch(sorted_words, 1 + (gl_VertexID >> kStrokeVertexBits)).y;
  uint number = uint(gl_VertexID & ((1 << kStrokeVertexBits) - 1)) >> 1u;
#ifdef BY_HAND
  // Each quad is sorted by itself, and shares its ends with its neighbours.
  Stroke stroke = stroke_at(index + number);
  Node node = node_at(index + number);
  vec2 corner = vec2(float(stroke.cell >> kMarkShift) / 65535.0, gl_VertexID & 1);
  stroke.cell = stroke_at(index).cell;
  in_front = unpackSnorm4x8(stroke.streak).w;
  bool is_gone = false;
#else
  Stroke stroke = stroke_at(index);
  Node node = node_at(index * (layer.segments + 1u) + number);
  vec2 corner = vec2(float(number) / float(layer.segments), gl_VertexID & 1);
  // A stroke may have faded to nothing after it was chosen. Then it needs no fragments.
  bool is_gone = stroke.color >> 24u == 0u;
#endif
  vec2 point = node.center + (2.0 * corner.y - 1.0) * 0.001 * unpackHalf2x16(node.across);
  gl_Position = vec4(is_gone ? vec2(0) : clip_from_picture(point, 1.0), 0, 1);

  ivec3 cell = ivec3(uvec3(stroke.cell, stroke.cell >> 4u, stroke.cell >> kTipShift) & uvec3(15, 15, 255));
  brush_uv = brush_place(corner, cell.xy, cell.z);

  paint = unpackUnorm4x8(stroke.color);
#ifdef LAYS_PAPER
  paint = paint.aaaa;
#else
  paint = vec4(paint.rgb * layer.tint_gain, 1) * paint.a;
#endif
  vec4 facing = unpackSnorm4x8(stroke.facing);
#ifdef TEXTURED
  streak = 2.0 * paint.a * unpackSnorm4x8(stroke.streak).rgb;
#endif
#ifdef RELIEF
  raking_light = layer.relief * facing.xy;
#endif
#ifdef WET
  load = 1.35 - layer.wetness * (0.3 + (1.2 + 0.5 * facing.z) * corner.x);
#endif
#ifdef CUT_FROM_SHEET
  sheet_uv = (0.5 + 0.5 * facing.zw) * max(1.0 - layer.sheet_cut, 0.0) +
             layer.sheet_cut * texel_of_mark(corner, cell.xy) / vec2(ivec2(1) << cell.xy);
#endif
#if defined(OCCLUDED) || defined(BY_HAND)
  // Each stroke misses the edge of what is in front of it by its own amount, as a hand would.
  scene_place = vec3(uv_from_picture(point + layer.wobble * facing.zw), node.z);
#endif
}
