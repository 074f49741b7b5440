#version 450
// Lights a depth map by d/r: a point is sunk d below the surface, and r is how much of its ray to the light lies in
// material. The result is kept as two shares, so that the normals of a sharper picture can be put back into it.
#define EVERY_LIGHT
#include "relief_shape.glsl"

layout(binding = kColorUnit) uniform sampler2D reaches;  // as relief_reach.frag draws them
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 open;  // the share of n.l that arrives
layout(location = 1) out vec4 glow;  // what arrives beyond that, through the material

uniform float first_level;  // of the mipmaps, which has this picture's size

float height_at(vec2 place, float level) { return relief_height(textureLod(relief_levels, place, level).r); }

float light_through(vec3 to_light, float surface, float upright, float reach) {
  const float kGrowth = 1.045;
  const float kCrestMargin = 0.7;  // of a step: what the steps and the mipmaps cut off a crest, on average
  const float kDarkest = 0.02;
  const int kMostSteps = 140;
  float sunk = relight.scatter * upright;
  float top = max(relief_height(0.0), relief_height(1.0));
  float stride = 0.9 / (float(textureSize(relief_levels, int(first_level)).y) * max(length(to_light.xy), 0.05));
  // Four neighbours step in turn, and relief_soften.frag joins them. Or a thin thing would cast a row of shadows.
  ivec2 place = ivec2(gl_FragCoord.xy) & 1;
  stride *= pow(kGrowth, 0.5 * float(place.x ^ place.y) + 0.25 * float(place.y));
  float level = first_level - 1.6;
  float along = 0.0;
  float inside = 0.0;
  float before = relight.scatter;
  float z;
  bool has_left = false;
  int steps = 0;
  do {
    along += stride;
    z = surface - relight.scatter + along * to_light.z;
    float under = height_at(uv + along * relief_step(to_light.xy), max(level, first_level)) - z;
    float margin = kCrestMargin * stride * abs(to_light.z);
    if (has_left) under += margin;
    // Whole steps alone would make bands, so one that crosses the surface counts in part.
    inside += stride * clamp(max(before, under) / max(abs(before - under), 1e-9), 0.0, 1.0);
    before = under;
    has_left = has_left || under < -1.5 * margin;
    stride *= kGrowth;
    level += log2(kGrowth);
  } while (z - kCrestMargin * stride < top && kDarkest * inside < sunk && along < reach && ++steps < kMostSteps);
  float light = min(sunk / max(inside, 1e-9), 1.0);
  return light * smoothstep(kDarkest, 3.0 * kDarkest, light);
}

void main() {
  const float kLeastCosine = 0.05;
  vec3 normal = relief_shape(uv, abs(dFdy(uv.y))).xyz;
  float surface = height_at(uv, first_level);
  vec4 reach = texelFetch(reaches, ivec2(uv * vec2(textureSize(reaches, 0))), 0);
  vec4 arriving = vec4(0);
  uint k = 0u;
  do {
    arriving +=
        vec4(equal(uvec4(k), uvec4(0, 1, 2, 3))) * light_through(relight.to_lights[k].xyz, surface, normal.z, reach[k]);
  } while (++k < relight.lights);
  vec4 direct = max(cosines_of(normal), 0.0);
  if (surface < relight.sky) arriving = max(direct, kLeastCosine);
  open = min(arriving / max(direct, kLeastCosine), 1.0);
  glow = relight.glow * (arriving - open * direct);
}
