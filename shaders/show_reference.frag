#version 450
// Draws one reference picture over the canvas, for the artist to look at.
#include "color.glsl"
#include "reference_inputs.glsl"

uniform uint shown_unit;
layout(location = 0) in vec2 place;
layout(location = 0) out vec4 color;

vec2 direction_at(vec2 uv) { return rotated(halved(texture(orientation_picture, uv).xy), layer.angle); }

// The hue gives the direction, and a grid of needles spells it out.
vec3 orientation_chart(vec2 uv) {
  const float kCell = 1.0 / 48.0;  // picture heights
  vec2 point = picture_from_uv(uv);
  vec2 center = (floor(point / kCell) + 0.5) * kCell;
  vec2 needle = direction_at(uv_from_picture(center));
  vec2 offset = point - center;
  float gap = length(offset - needle * clamp(dot(offset, needle), -0.38 * kCell, 0.38 * kCell));
  float ink = texture(depth_picture, uv_from_picture(center)).x < 1e6 ? clamp(1.3 - gap / frame.pixel, 0.0, 1.0) : 0.0;
  vec2 direction = direction_at(uv);
  return rgb_from_hsv(vec3(atan(direction.y, direction.x) / radians(180.0), 0.45, 0.95 - 0.75 * ink));
}

void main() {
  vec2 uv = uv_from_tile(place);
  ivec2 texel = inside_picture(ivec2(uv * vec2(textureSize(depth_picture, 0))));
  if (texelFetch(depth_picture, texel, 0).x == kNoSurface) discard;
  vec2 size = texelFetch(size_picture, texel, 0).xy;
  color = vec4(texelFetch(color_picture, texel, 0).rgb, 1);
  if (shown_unit == kSizeUnit) color.rgb = size.xyy;
  if (shown_unit == kOrientationUnit) color.rgb = orientation_chart(uv);
}
