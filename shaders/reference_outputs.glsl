#ifndef REFERENCE_OUTPUTS_GLSL
#define REFERENCE_OUTPUTS_GLSL

layout(location = 0) out vec4 color;  // alpha is 1 where the surface is seen from behind
layout(location = 1) out vec2 size;
layout(location = 2) out vec2 orientation;  // doubled
layout(location = 3) out vec2 depths;       // the surface's, and the one beyond which its paint hides everything
#endif
