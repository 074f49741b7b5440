#ifndef SCENE_OUTPUTS_GLSL
#define SCENE_OUTPUTS_GLSL
// All are zero where there is no model, so that they stay right when blurred and then divided by the cover, which is
// the alpha of the first two.

layout(location = 0) out vec4 color;
layout(location = 1) out vec4 region;  // see region_of()
layout(location = 2) out vec4 facts;   // picture depth; seen from behind, or the ground's share; tone; light blocked
#endif
