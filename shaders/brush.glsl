#ifndef BRUSH_GLSL
#define BRUSH_GLSL
#include "layer.glsl"

layout(binding = kBrushUnit) uniform sampler2D brush;  // render/brush_atlas.h says what it holds

// `corner` runs from 0 to 1 over the mark and half a texel past it, to where the filter has faded it out.
vec2 texel_of_mark(vec2 corner, ivec2 level) { return corner * (vec2(ivec2(1) << level) + 1.0) - 0.5; }

vec2 brush_place(vec2 corner, ivec2 level, int tip) {
  return (vec2(BRUSH_LEVEL_START(level.x), BRUSH_TIP_START(level.y, tip, int(layer.tips))) +
          texel_of_mark(corner, level)) /
         layer.atlas_size;
}
#endif
