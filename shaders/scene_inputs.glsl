#ifndef SCENE_INPUTS_GLSL
#define SCENE_INPUTS_GLSL
// The scene's picture, as blurred as suits the layer. scene_outputs.glsl says what the channels hold.
#include "shared.h"

layout(binding = kSceneColorUnit) uniform sampler2D scene_color;
layout(binding = kSceneRegionUnit) uniform sampler2D scene_region;
layout(binding = kSceneFactsUnit) uniform sampler2D scene_facts;
layout(binding = kSceneDepthUnit) uniform sampler2DShadow scene_depth;    // of the tile, and never blurred
layout(binding = kSurveyDepthUnit) uniform sampler2DShadow survey_depth;  // the same, of the whole picture

// The mean of four bilinear taps round a place.
vec4 soft_tap(sampler2D picture, vec2 uv, vec2 reach) {
  return 0.25 * (textureLod(picture, uv + reach, 0) + textureLod(picture, uv - reach, 0) +
                 textureLod(picture, uv + reach * vec2(1, -1), 0) + textureLod(picture, uv - reach * vec2(1, -1), 0));
}
#endif
