#ifndef HAND_SIDES_GLSL
#define HAND_SIDES_GLSL
// Hand strokes that a proxy would hide are the far side, and the rest the near side. Where the proxy is not there to
// hide them, the far side is drawn first.
#include "layer.glsl"
#include "scene_inputs.glsl"

layout(binding = kProxyDepthUnit) uniform sampler2DShadow proxy_depth;  // of all the models, shown or not

// How much shows on the side that is being drawn. `place` is the picture's uv, and the depth in the buffer.
float side_share(vec3 place, float in_front) {
  place.xy = tile_from_uv(place.xy);
#ifdef UNSHOWN
  in_front *= textureLod(proxy_depth, place, 0);
#endif
#ifdef FAR_SIDE
  in_front = 1.0 - in_front * in_front;  // where both sides show it in part, they must add up to a solid coat
#endif
#if defined(OCCLUDED) && (defined(FAR_SIDE) || !defined(UNSHOWN))
  in_front *= textureLod(scene_depth, place, 0);
#endif
  return in_front;
}
#endif
