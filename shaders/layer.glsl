#ifndef LAYER_GLSL
#define LAYER_GLSL
#include "frame.glsl"

layout(std140, binding = kLayerBlock) uniform LayerBlock { LayerUniforms layer; };

bool has_flag(uint flag) { return (layer.flags & flag) != 0u; }

// Length and width before jitter, from a value of the size picture.
vec2 stroke_extent(vec2 size, float depth) {
  const float kFramedSize = 2.0;  // the model's diameter, which spans the picture when it is framed
  const float kLargestGrowth = 40.0;
  float growth = pow(min(kFramedSize / world_size(depth), kLargestGrowth), layer.perspective);
  return growth * mix(layer.size_ranges.xz, layer.size_ranges.yw, size);
}
#endif
