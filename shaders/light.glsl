#ifndef LIGHT_GLSL
#define LIGHT_GLSL
// The colour that a painter sees on the model.
#include "color.glsl"
#include "relief.glsl"
#include "shadows.glsl"
#include "surface.glsl"

// All from 0 to 1.
struct Lit {
  vec3 color;
  float tone;     // from the deepest shadow to full light
  float blocked;  // of the key light
  float shine;
};

vec3 ramp_color(vec4 stops[kRampStops], float place) {
  vec3 color = stops[0].rgb;
  for (int k = 1; k < kRampStops; ++k) {
    float share = (place - stops[k - 1].a) * (1.0 / max(stops[k].a - stops[k - 1].a, 1e-4));
    color = mix(color, stops[k].rgb, clamp(share, 0.0, 1.0));
  }
  return color;
}

// A blend of the palette's nearest colours. It keeps most of the lightness, which carries the form.
vec3 from_palette(vec3 color) {
#ifdef PALETTE
  vec4 sum = vec4(0);
  for (int k = 0; k < frame.palette_colors; ++k) {
    vec3 gap = frame.palette[k].rgb - color;
    float closeness =
        1.0 / (dot(chroma(gap), chroma(gap)) + 0.5 * luma(gap) * luma(gap) + 0.002);  // hue counts more than lightness
    sum += closeness * closeness * closeness * vec4(frame.palette[k].rgb, 1);
  }
  vec3 mixed = sum.rgb / sum.a;
  color = mix(color, clamp(mixed + 0.7 * luma(color - mixed), 0.0, 1.0), frame.palette_strength);
#endif
  return color;
}

// The shadow's own hue shows a little on any surface, or an orange would only turn brown.
vec3 shaded(vec3 color, float tone) {
  const float kVeil = 0.6;
  float value = max(color.r, max(color.g, color.b));
  color = min(color * pow(value + 0.03 * (1.0 - value), -frame.lift * (0.35 + 0.55 * tone)), 1.0);
  float purity = 1.0 - min(color.r, min(color.g, color.b)) / (max(color.r, max(color.g, color.b)) + 1e-4);
  color =
      mix(color, vec3(0.5 * (luma(color) + value) + 0.1), 0.4 * frame.mellow * smoothstep(0.45, 1.0, purity) * value);
  vec3 tint = ramp_color(frame.ramp, tone);
  vec3 hue = tint - min(tint.r, min(tint.g, tint.b));
  return tint * color + kVeil * (1.0 - tone) * hue * (1.0 - color);
}

// The colour and the tone, between those without the key light and with all of it.
vec4 lit_color(vec3 color, float dark, float full, float key, vec3 normal) {
#ifdef COLORED_LIGHTS
  vec4 amounts = smoothstep(-0.2, 0.8, cosines_of(normal));
  amounts.x = key * (full - dark);
  vec3 tones = min(dark + (relight.light_colors * amounts).rgb, 1.0);
  return vec4(shaded(color, tones.r).r, shaded(color, tones.g).g, shaded(color, tones.b).b, luma(tones));
#else
  float tone = mix(dark, full, key);
  return vec4(shaded(color, tone), tone);
#endif
}

// The sky lights what faces up, and the ground throws light back on what faces away from the key.
float ambient_light(vec3 point, vec3 normal) {
  const float kContactHeight = 0.1;  // radii
  float rise = dot(normal, frame.up);
  float height = frame.eye_height + dot(point, frame.up);
  float near_ground = frame.ground_reach > 0.0 ? exp(-max(height, 0.0) / (kContactHeight * frame.figure_size)) : 0.0;
  float open = 0.62 + 0.24 * rise + 0.2 * abs(dot(normal, frame.to_light));
  return open * (1.0 - frame.occlusion * near_ground * (0.35 - 0.35 * rise));
}

// The colours of the sky and the ground show in the shadows and at the rim, which sets the model in its surroundings.
vec3 with_reflections(vec3 color, Surface surface, float key) {
  float rise = dot(surface.normal, frame.up);
  float grazing = 1.0 - abs(dot(surface.normal, normalize(sight_to(surface.position))));
  vec3 around = mix(frame.ground_color, frame.sky[kRampStops - 1].rgb,
                    frame.ground_reach > 0.0 ? smoothstep(-0.7, 0.3, rise) : 1.0);
  vec3 reflected = around * (0.22 + 1.15 * color + 0.25 * grazing);
  return mix(color, reflected, frame.reflection * mix(0.55 + 0.45 * grazing, 0.5 * grazing * grazing, key));
}

// `blocked` and `hidden` are the shares of the key light and of the sky that do not reach the surface.
Lit light_by_ramp(Surface surface, float blocked, float hidden, bool is_matte) {
  const float kHalfLit = 0.16;  // n.l: a little inside the terminator, so that shadow wraps round enough to show form
  float facing = dot(surface.normal, frame.to_light);
  float key = (1.0 - frame.shadows * blocked) * smoothstep(-1.0, 1.0, frame.contrast * (facing - kHalfLit));
  float ambient = frame.ambient * ambient_light(surface.position, surface.normal) * (1.0 - hidden);
  // A surface that is in full light still turns, and must not go flat.
  float full = 1.0 - min(2.0 * frame.ambient, 0.7) * (1.0 - facing) - 0.58 * hidden;
  vec4 lit = lit_color(albedo(surface), ambient, max(full, ambient), key, surface.normal);

  vec3 halfway = normalize(frame.to_light - normalize(sight_to(surface.position)));
  float shine = (1.0 - blocked) *
                clamp((dot(surface.normal, halfway) - frame.highlight_edge) / (1.0 - frame.highlight_edge), 0.0, 1.0);
  shine *= is_matte ? 0.0 : shine;
  vec3 color = with_reflections(lit.rgb, surface, max(key, hidden));
  vec3 gleam = vec3(frame.highlight * shine * shine);
#ifdef COLORED_LIGHTS
  gleam *= min(relight.light_colors[0].rgb, 1.0);
  shine *= min(luma(relight.light_colors[0].rgb), 1.0);
#endif
  color = mix(color, frame.ramp[kRampStops - 1].rgb, gleam);
  return Lit(from_palette(color), lit.a, blocked * faces_light(surface.normal), shine);
}

// A painting's flat parts count as nearly in full light, so that hatching leaves them to its own colours.
float tone_of(vec3 light) { return min(luma(light) * (1.5 - 0.5 * luma(light)), 1.0); }

bool has_paintings() { return frame.body == kModelBody && frame.first_piece == 0u; }

void take_painted_color(inout Surface surface) {
  vec4 own = blend_paintings(texture_place(surface.uv), surface.footprint, vec3(relight.own_light), false);
  if (has_paintings()) surface.color = vec4(own.rgb + (1.0 - own.a) * albedo(surface), 1);
}

Lit light_by_paintings(Surface surface, float blocked, float hidden) {
  vec4 cosines = cosines_of(surface.normal);
  cosines.x = min(cosines.x, cosines.x * (1.0 - frame.shadows * blocked));
  vec3 light = summed_light(fallen_off(cosines) * (1.0 - 0.6 * hidden));
  vec4 blend = blend_paintings(texture_place(surface.uv), surface.footprint, light, false);
  vec3 color = blend.rgb + (1.0 - blend.a) * albedo(surface) * made_shade(light);
  return Lit(from_palette(with_tint(color, surface.rest, light)), tone_of(light), blocked * faces_light(surface.normal),
             0.0);
}

#ifdef RELIEF_SHEET
Lit light_relief(Surface surface, vec3 tip, out float cover) {
  ReliefPaint paint = relief_paint(surface.rest, surface.footprint, tip * surface.axes);
  cover = paint.cover;
#ifdef BY_HAND
  paint.color = albedo(surface) * made_shade(paint.light);
#endif
  return Lit(from_palette(paint.color), tone_of(paint.light), paint.blocked, paint.shine);
}
#endif

// The shadows are those of the surface as it is. `tip` is added to its normal for the rest.
Lit light_model(Surface surface, vec3 tip, bool is_matte) {
#ifdef RELIEF_SHEET
  float cover;
  return light_relief(surface, tip, cover);
#else
  float blocked = cast_shadow(surface.position, surface.normal);
  float hidden = frame.occlusion * occlusion_at(surface);
  surface.normal = unit_normal(surface.normal + tip);
#if defined(PAINTINGS) && !defined(BY_HAND)
  if (has_paintings()) return light_by_paintings(surface, blocked, hidden);
#endif
  return light_by_ramp(surface, blocked, hidden, is_matte);
#endif
}

Lit light_model(Surface surface) { return light_model(surface, vec3(0), false); }
#endif
