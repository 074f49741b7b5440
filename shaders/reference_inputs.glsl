#ifndef REFERENCE_INPUTS_GLSL
#define REFERENCE_INPUTS_GLSL
// reference_outputs.glsl says what the channels hold.
#include "layer.glsl"

layout(binding = kColorUnit) uniform sampler2D color_picture;
layout(binding = kSizeUnit) uniform sampler2D size_picture;
layout(binding = kOrientationUnit) uniform sampler2D orientation_picture;
layout(binding = kDepthUnit) uniform sampler2D depth_picture;

ivec2 inside_picture(ivec2 texel) { return clamp(texel, ivec2(0), textureSize(depth_picture, 0) - 1); }

// 1 if two depths lie on the same surface, falling to 0 at twice the tolerance.
float same_surface(float depth, float other, float tolerance) {
  return clamp(2.0 - abs(depth - other) / tolerance, 0.0, 1.0);
}
#endif
