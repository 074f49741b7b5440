#version 450
// Turns the orientation picture along the edges of the colour picture, where they pass the threshold.
#include "color.glsl"
#include "reference_inputs.glsl"
#include "reference_outputs.glsl"

void main() {
  ivec2 center = ivec2(gl_FragCoord.xy);
  float own = luma(texelFetch(color_picture, center, 0).rgb);
  vec2 sobel = vec2(0);
  for (int tap = 0; tap < 9; ++tap) {
    ivec2 offset = ivec2(tap % 3, tap / 3) - 1;
    ivec2 texel = inside_picture(center + offset);
    float rise = luma(texelFetch(color_picture, texel, 0).rgb) - own;
    if (texelFetch(depth_picture, texel, 0).x < kNoSurface) sobel += rise * vec2(offset * (2 - abs(offset.yx)));
  }
  vec2 gradient = vec2(sobel.x, -sobel.y) / (8.0 * layer.texel);

  vec2 form = halved(texelFetch(orientation_picture, center, 0).xy);
  vec2 edge = unit_or_right(perpendicular(gradient));
  // A soft threshold, or strokes would snap round as an edge comes and goes.
  float edginess = smoothstep(layer.edge_threshold, 2.0 * layer.edge_threshold + 1e-3, length(gradient));
  orientation = mix(doubled(form), doubled(edge), edginess);
}
