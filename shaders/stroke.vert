#version 450
// Four vertices for each stroke, in sorted order.
#include "layer.glsl"

layout(std430, binding = kStrokeBlock) readonly buffer StrokeBlock { Stroke strokes[]; };
layout(std430, binding = kSortedBlock) readonly buffer SortedBlock {
  uint sorted_count;
  uvec2 sorted[];
};
layout(binding = kSheetUnit) uniform sampler2D sheet;

layout(location = 0) noperspective out vec2 brush_uv;
layout(location = 1) flat out vec4 paint;  // premultiplied
#ifdef CUT_FROM_SHEET
layout(location = 2) noperspective out vec2 sheet_uv;
#endif

void main() {
  Stroke stroke = strokes[sorted[gl_VertexID >> 2].y];
  vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);

  // A mark under a pixel across is drawn a pixel wide, and fainter to match.
  vec2 extent = 2.0 * vec2(length(stroke.half_length), abs(stroke.half_width));
  vec2 drawn = max(extent, frame.pixel);
  paint = unpackUnorm4x8(stroke.color);
  paint = vec4(paint.rgb * layer.tint_gain, 1) * paint.a * (extent.x / drawn.x) * (extent.y / drawn.y);

  // Choosing the atlas level here spares each fragment the mipmap arithmetic. The quad reaches half a texel past the
  // mark, to where the filter has faded it out.
  const float kSharpness = 0.25;  // octaves
  ivec2 level = min(ivec2(log2(drawn / frame.pixel) + 0.5 + kSharpness), ivec2(kLongestBrushLevel, kWidestBrushLevel));
  vec2 texels = vec2(ivec2(1) << level);
  vec2 texel = corner * (texels + 1.0) - 0.5;
  vec2 atlas_size = vec2(BRUSH_LEVEL_START(kLongestBrushLevel + 1), BRUSH_LEVEL_START(kWidestBrushLevel + 1));
  brush_uv = (vec2(BRUSH_LEVEL_START(level.x), BRUSH_LEVEL_START(level.y)) + texel) / atlas_size;

  vec2 along = unit_or_right(stroke.half_length);
  vec2 down = stroke.half_width < 0.0 ? perpendicular(along) : -perpendicular(along);
  vec2 offset = (texel / texels - 0.5) * drawn;
  gl_Position = vec4(clip_from_picture(stroke.center + offset.x * along + offset.y * down), 0, 1);

#ifdef CUT_FROM_SHEET
  vec2 sheet_size = vec2(textureSize(sheet, 0));
  vec2 cut = layer.sheet_cut * vec2(1, drawn.y / drawn.x * sheet_size.x / sheet_size.y);
  sheet_uv = stroke.sheet_place * max(1.0 - cut, 0.0) + cut * texel / texels;
#endif
}
