#version 450
// Lights what scene_model.frag has drawn, and may shrink it. Beyond half size, it needs four taps to see all of it.
#include "light.glsl"
#include "scene_outputs.glsl"
#include "surfaces.glsl"

layout(location = 0) in vec2 uv;

uniform uint taps;  // 1 or 4

void main() {
  vec2 texel = abs(vec2(dFdx(uv.x), dFdy(uv.y)));
  vec2 reach = taps > 1u ? 0.28 * texel : vec2(0);
  vec4 paint = vec4(0);
  for (int k = 0; k < int(taps); ++k)
    paint += textureLod(surface_colors, uv + reach * (2.0 * vec2(k & 1, k >> 1) - 1.0), 0);
  if (paint.a == 0.0) discard;

  vec4 normal = vec4(0);
  vec4 painted = vec4(0);
  float hidden = 0.0;
  vec2 depth_sum = vec2(0, 1e-6);
  float nearest = frame.far_depth;
  for (int k = 0; k < int(taps); ++k) {
    vec2 place = uv + reach * (2.0 * vec2(k & 1, k >> 1) - 1.0);
    normal += textureLod(surface_normals, place, 0);
#ifdef PAINTINGS
    painted += textureLod(surface_paintings, place, 0) / paint.a;
#endif
#ifdef OCCLUSION_DRAWN
    hidden += textureLod(surface_occlusion, place, 0).r / paint.a;
#endif
    vec4 z = textureGather(depth_buffer, place, 0);
    vec4 depths = depths_from_buffer(z);
    vec4 is_model = vec4(lessThan(z, vec4(1)));
    depth_sum += vec2(dot(depths, is_model), dot(is_model, vec4(1)));
    nearest = min(nearest, min(min(depths.x, depths.y), min(depths.z, depths.w)));
  }
  normal /= paint.a;

  // The mean depth of two surfaces lies on neither, so the nearer one is lit.
  vec3 position = position_at(uv, nearest);
  Surface surface = surface_at(position, unit_normal(2.0 * normal.xyz - 1.0), paint / paint.a);
#ifndef OCCLUSION_DRAWN
  hidden = occlusion_at(surface);
#endif
#ifdef RELIEF_SHEET
  surface.footprint = uv_from_tile(texel).y - uv_from_tile(vec2(0)).y;
  Lit lit = light_model(surface);
#else
  Lit lit = light_by_ramp(surface, cast_shadow(position, surface.normal), frame.occlusion * hidden, false);
  lit.color = lit.color * (1.0 - painted.a) + painted.rgb;
#endif
  float cover = paint.a / float(taps);
  color = cover * vec4(lit.color, 1);
  region = cover * vec4(region_of(surface), lit.blocked);
  facts = cover * vec4(picture_depth(max(depth_sum.x / depth_sum.y, nearest)), normal.a, lit.tone, 1);
}
