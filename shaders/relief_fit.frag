#version 450
// Draws a relief's shape, or one of its paintings, as the view shows it. Filtering is most of the work of relighting,
// and this need be done only when the view changes.
#include "relief_shape.glsl"
#include "surface.glsl"

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

uniform float painting;

void main() {
  vec2 place = relief_uv(body_point(view_from_picture(picture_from_uv(uv_from_tile(uv)), frame.pivot_depth)).xy);
  float footprint = relief_length(frame.pixel);
#ifdef OF_SHAPE
  vec4 shape = relief_shape(place, footprint);
  color = vec4(0.5 + 0.5 * shape.xyz, shape.a * within_relief(place, footprint));
#else
  color = painting_tap(place, footprint, painting, false);
#endif
}
