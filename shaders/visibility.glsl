#ifndef VISIBILITY_GLSL
#define VISIBILITY_GLSL
// Whether a stroke shows.
#include "lookup.glsl"

// From 1 in plain view to 0 behind a surface. It compares depths all round the particle, so that a stroke fades over
// about its own width as it turns away or passes behind something.
float soft_visibility(Surface surface, vec2 point, float width) {
  float reach = max(0.5 * width, layer.texel);
  float tolerance = depth_tolerance(surface, reach + layer.texel);
  float visible = 0.0;
  for (int k = 0; k < 4; ++k) {
    Footprint footprint = footprint_at(point + 1.4 * reach * (vec2(kGatherOrder[k]) - 0.5));
    vec4 behind = -surface.position.z - textureGather(depth_picture, footprint.uv, 0);
    visible += dot(footprint.weights, 1.0 - smoothstep(tolerance, 2.0 * tolerance, behind));
  }
  return visible / 4.0;
}

bool is_off_picture(Stroke stroke) {
  float reach = 1.5 * (length(stroke.half_length) + abs(stroke.half_width)) + 2.0 * frame.pixel;
  return any(greaterThan(abs(stroke.center) - reach, 0.5 * vec2(frame.aspect, 1)));
}

// True if paint that hides everything lies in front of the whole stroke. The probes stand about a stroke's width
// apart, down both edges and the spine; a gap that is any narrower is bridged by the strokes on either side of it.
bool is_buried(Stroke stroke, float depth) {
  const int kMostStations = 32;
  vec2 along = stroke.half_length;
  vec2 across = abs(stroke.half_width) * unit_or_right(perpendicular(along));
  if (dot(across, across) > dot(along, along)) {
    along = across;
    across = stroke.half_length;
  }
  int gaps = int(ceil(length(along) / max(length(across), 0.5 * layer.texel)));
  // Paint that is jittered away from its surface no longer hides the edge of that surface.
  float slack = max(abs(layer.jitter_position.x), abs(layer.jitter_position.y));
  along += slack * unit_or_right(along);
  across += slack * unit_or_right(across);

  vec2 texels = vec2(textureSize(depth_picture, 0));
  bool buried = gaps < kMostStations;
  for (int station = 0; buried && station <= gaps; ++station) {
    vec2 spine = stroke.center + along * (2.0 * float(station) / float(max(gaps, 1)) - 1.0);
    for (int side = -1; side <= 1; ++side) {
      ivec2 texel = inside_picture(ivec2(uv_from_picture(spine + float(side) * across) * texels));
      buried = buried && depth > texelFetch(depth_picture, texel, 0).y;
    }
  }
  return buried;
}
#endif
