#version 450
// Most of a frame's time is spent here, so each kind of brush gets a build with only the work that it needs.
#include "shared.h"

// Both are premultiplied.
layout(binding = kBrushUnit) uniform sampler2D brush;
layout(binding = kSheetUnit) uniform sampler2D sheet;

layout(location = 0) noperspective in vec2 brush_uv;
layout(location = 1) flat in vec4 paint;
layout(location = 0) out vec4 color;
#ifdef CUT_FROM_SHEET
layout(location = 2) noperspective in vec2 sheet_uv;
#endif

void main() {
#if defined(CUT_FROM_SHEET)
  color = paint * texture(brush, brush_uv) * texture(sheet, sheet_uv);
#elif defined(TINTED)
  color = paint * texture(brush, brush_uv);
#else
  color = paint * texture(brush, brush_uv).a;
#endif
#if defined(CUT_FROM_SHEET) || defined(TINTED)
  color.rgb = min(color.rgb, color.a);  // the gain must not make light out of nothing
#endif
}
