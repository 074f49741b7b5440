#ifndef LAYER_GLSL
#define LAYER_GLSL
#include "frame.glsl"

layout(std140, binding = kLayerBlock) uniform LayerBlock { LayerUniforms layer; };

bool has_flag(uint flag) { return (layer.flags & flag) != 0u; }

// How much of the layer shows where the mask tool has covered that much.
float left_by_mask(float cover) { return has_flag(kMaskShowsFlag) ? cover : 1.0 - cover; }

float growth_at(float depth) { return stroke_growth(world_size(depth), layer.perspective); }

// Length and width before jitter, from a value of the size picture.
vec2 stroke_extent(vec2 size, float growth) { return growth * mix(layer.size_ranges.xz, layer.size_ranges.yw, size); }
#endif
