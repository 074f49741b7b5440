#ifndef RELIEF_GLSL
#define RELIEF_GLSL
// A relief as the layers see it. Its body is a flat sheet, to which these give colour, normal and depth.
#include "color.glsl"
#include "guides.glsl"
#include "relief_glass.glsl"

// What the tint tool has painted, over a blend of paintings.
vec3 with_tint(vec3 color, vec3 rest, vec3 light) {
  vec4 tint = guide_slab(rest, 1.0);
  return color * (1.0 - tint.a) + tint.rgb * made_shade(light);
}

#ifdef RELIEF_SHEET
layout(binding = kFittedShapeUnit) uniform sampler2D fitted_shape;

struct ReliefPaint {
  vec3 color;
  float cover;
  vec3 light;
  float blocked;
  float shine;
};

// Of all the light that a surface faces.
float blocked_share(vec4 open, vec3 normal) {
  vec4 strengths = vec4(1, 1, 1, 0) * relight.light_colors;
  return dot((1.0 - open) * smoothstep(-0.1, 0.15, cosines_of(normal)), strengths) / (dot(strengths, vec4(1)) + 1e-6);
}

// The footprint is in picture heights. `tip` is added to the normal.
ReliefPaint relief_paint(vec3 rest, float footprint, vec3 tip) {
  vec2 uv = relief_uv(rest.xy);
  footprint = relief_length(footprint);
#if defined(FITTED) && defined(IN_FILL)
  vec4 shape = texelFetch(fitted_shape, ivec2(gl_FragCoord.xy), 0);
  vec3 normal = 2.0 * shape.xyz - 1.0;
#else
  vec4 shape = relief_shape(uv, footprint);
  vec3 normal = normalize(shape.xyz + tip);
#endif
  Diffuse diffuse = relief_diffuse(uv, footprint, normal, true);
  ReliefPaint paint = ReliefPaint(straight(diffuse.color), shape.a * diffuse.color.a, diffuse.light,
                                  blocked_share(diffuse.open, normal), 0.0);
#ifdef GLASS
  vec4 glass = relief_glass(uv, footprint, normal, diffuse);
  float clear = clearness(uv, footprint);
  paint.color = mix(paint.color, glass.rgb, clear);
  paint.shine = clear * glass.a;
#endif
#if defined(MAP) && defined(DEPTH_SHADOWS) && !defined(BARE_SHAPE)
  // The land stands on its paper, and casts a shadow there.
  float cast_on_paper = 0.6 * relight.shadows * paint.blocked * (1.0 - paint.cover);
  paint.color = mix(paint.color, 0.6 * relight.shade, cast_on_paper / (paint.cover + cast_on_paper + 1e-6));
  paint.cover += cast_on_paper;
#endif
#if defined(BACKGROUND) && !defined(BARE_SHAPE)
  paint.color = mix(over_canvas(relief_tap(background, uv, footprint)), paint.color, paint.cover);
  paint.light = mix(vec3(relight.own_light), paint.light, paint.cover);
  paint.cover = 1.0;
#endif
  paint.color = with_tint(paint.color, vec3(rest.xy, 0), paint.light);
#if !defined(FITTED) || !defined(IN_FILL) || defined(BACKGROUND) || defined(MAP)
  paint.cover *= within_relief(uv, footprint);
#endif
  return paint;
}

// Makes a point of the sheet one of the relief, and gives its cover. Its place in the rest pose stays on the sheet.
float lay_on_relief(inout Surface surface) {
  vec2 uv = relief_uv(surface.rest.xy);
  float footprint = relief_length(surface.footprint);
  vec4 shape = relief_shape(uv, footprint);
  vec4 own = blend_paintings(uv, footprint, vec3(relight.own_light), false);
  vec3 color = straight(own);
  float cover = shape.a * own.a;
#ifdef WATER_LINE
  vec4 above = blend_paintings(vec2(uv.x, abs(2.0 * relight.mirror - uv.y)), footprint, vec3(relight.own_light), false);
  color = mix(color, straight(above), 0.7 * above.a * clearness(uv, footprint));
#endif
#if defined(BACKGROUND) && !defined(BARE_SHAPE)
  vec3 behind = over_canvas(relief_tap(background, uv, footprint));
#ifdef GLASS
  color = mix(color, behind, 0.7 * clearness(uv, footprint));
#endif
  color = mix(behind, color, cover);
  cover = 1.0;
#endif
  surface.color = vec4(color, 1);
  surface.normal = surface.axes * shape.xyz;
  float level = textureLod(relief_levels, uv, 0).r;
  surface.position.z -= relight.sink * relight.extent.y * (relight.rise.y < 0.0 ? level : 1.0 - level);
  return cover * within_relief(uv, footprint);
}
#endif
#endif
