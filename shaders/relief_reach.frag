#version 450
// For each cell of a coarse grid and each light: how far along its ray anything may still shade a point of the cell.
// That is not far, for most, and so spares relief_shadows.frag most of its steps.
#include "relief_shape.glsl"

layout(binding = kColorUnit) uniform sampler2D bounds;  // as level_bounds() gives them
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 reach;

float reach_toward(vec3 to_light) {
  ivec2 cells = textureSize(bounds, 0);
  vec4 own = texelFetch(bounds, ivec2(gl_FragCoord.xy), 0);
  float start = min(relief_height(own.x), relief_height(own.y)) - relight.scatter;
  float top = max(relief_height(0.0), relief_height(1.0));
  float stride = 1.0 / max(length(relief_step(to_light.xy) * vec2(cells)), 5.0);
  float farthest = 0.0;
  float along = 0.0;
  float z;
  do {
    vec4 near =
        texelFetch(bounds, clamp(ivec2((uv + along * relief_step(to_light.xy)) * vec2(cells)), ivec2(0), cells - 1), 0);
    z = start + (0.96 * along - 0.5 * stride) * to_light.z;  // a little low, as the march itself runs
    along += stride;
    if (max(relief_height(near.z), relief_height(near.w)) > z) farthest = along;
  } while (z < top && along < kLongestRay);
  return farthest;
}

void main() {
  reach = vec4(0);
  uint k = 0u;
  do {
    reach += vec4(equal(uvec4(k), uvec4(0, 1, 2, 3))) * reach_toward(relight.to_lights[k].xyz);
  } while (++k < relight.lights);
}
