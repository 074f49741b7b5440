#version 450
// One round of blur, which also grows the pictures past the silhouette. It never mixes two surfaces.
#include "reference_inputs.glsl"
#include "reference_outputs.glsl"

uniform uint stride;        // texels between taps
uniform float side_weight;  // of the three taps along each axis

ivec2 tap_offset(int tap) { return ivec2(tap % 3, tap / 3) - 1; }
ivec2 tap_texel(int tap) { return inside_picture(ivec2(gl_FragCoord.xy) + int(stride) * tap_offset(tap)); }

void main() {
  vec2 own = texelFetch(depth_picture, ivec2(gl_FragCoord.xy), 0).xy;
  float tap_depths[9];
  float nearest = kNoSurface;
  for (int tap = 0; tap < 9; ++tap) {
    tap_depths[tap] = texelFetch(depth_picture, tap_texel(tap), 0).x;
    nearest = min(nearest, tap_depths[tap]);
  }
  if (nearest == kNoSurface) discard;
  depths = vec2(own.x < kNoSurface ? own.x : nearest, own.y);
  float tolerance = 3.0 * float(stride) * layer.texel * world_size(depths.x);

  vec4 color_sum = vec4(0);
  vec4 shape_sum = vec4(0);
  float total = 0.0;
  for (int tap = 0; tap < 9; ++tap) {
    vec2 kernel = mix(vec2(1.0 - 2.0 * side_weight), vec2(side_weight), vec2(abs(tap_offset(tap))));
    float weight = kernel.x * kernel.y * same_surface(depths.x, tap_depths[tap], tolerance);
    ivec2 texel = tap_texel(tap);
    color_sum += weight * texelFetch(color_picture, texel, 0);
    shape_sum += weight * vec4(texelFetch(size_picture, texel, 0).xy, texelFetch(orientation_picture, texel, 0).xy);
    total += weight;
  }
  color = color_sum / total;
  size = shape_sum.xy / total;
  orientation = shape_sum.zw / total;
}
