#ifndef BURIAL_GLSL
#define BURIAL_GLSL
#include "reference_inputs.glsl"

// True if paint that hides everything lies in front of the whole stroke. The probes stand about a stroke's width
// apart, down both edges and the spine; a gap that is any narrower is bridged by the strokes on either side of it.
bool is_buried(vec2 center, vec2 half_length, vec2 half_width, float depth) {
  const int kMostStations = 32;
  bool is_long = dot(half_length, half_length) >= dot(half_width, half_width);
  vec2 along = is_long ? half_length : half_width;
  vec2 across = is_long ? half_width : half_length;
  int gaps = int(ceil(length(along) / max(length(across), 0.5 * layer.texel)));
  // Paint that is jittered away from its surface no longer hides the edge of that surface.
  float slack = max(abs(layer.jitter_position.x), abs(layer.jitter_position.y));
  along += slack * unit_or_right(along);
  across += slack * unit_or_right(across);

  vec2 texels = vec2(textureSize(depth_picture, 0));
  bool buried = gaps < kMostStations;
  for (int station = 0; buried && station <= gaps; ++station) {
    vec2 spine = center + along * (2.0 * float(station) / float(max(gaps, 1)) - 1.0);
    for (int side = -1; side <= 1; ++side) {
      ivec2 texel = inside_picture(ivec2(uv_from_picture(spine + float(side) * across) * texels));
      buried = buried && depth > texelFetch(depth_picture, texel, 0).y;
    }
  }
  return buried;
}
#endif
