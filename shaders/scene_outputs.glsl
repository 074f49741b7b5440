#ifndef SCENE_OUTPUTS_GLSL
#define SCENE_OUTPUTS_GLSL
// All are multiplied by the model's cover, so that they stay right when blurred and then divided by it.
// The last two are floats: after that division, eight bits would make strokes tremble.

layout(location = 0) out vec4 color;   // and the cover
layout(location = 1) out vec4 region;  // from region_of(); and the share of the key light that is blocked
layout(location = 2) out vec4 facts;   // picture depth; seen from behind, or the ground's share; tone; the cover
#endif
