#ifndef HATCH_AMOUNT_GLSL
#define HATCH_AMOUNT_GLSL
// How much hatching a place asks for, from 0 to 1. Light that is finer than the lines would only fray them, so it comes
// from the scene's blurred picture.
#include "ink.glsl"
#include "picked.glsl"
#include "surfaces.glsl"
#include "surroundings.glsl"

// Pure colours count as lighter than they are, or a red or a blue would be drawn black.
float value_of(vec3 color) { return 0.5 * (luma(color) + max(color.r, max(color.g, color.b))); }

// A draughtsman leaves the subject's usual colour white, whatever that is, and draws what is darker.
float own_brightness(vec3 color) {
  return clamp(pow((value_of(color) + 0.005) / (value_of(frame.usual_color) + 0.02), ink.own_color), 0.0, 1.3);
}

float hatch_amount(vec2 uv) {
  vec2 place = uv_from_tile(uv);
  vec4 facts = textureLod(scene_facts, place, 0);
  Lit lit = seen_light(place);
#ifdef SURROUNDINGS
  float share = smoothstep(0.3, 0.7, frame.body == kGroundBody ? facts.y : 1.0 - facts.y);
  float brightness = mix(lit.tone / kOpenTone, luma(lit.color), ink.own_color);
#else
  ivec2 pixel = ivec2(uv * vec2(textureSize(surface_colors, 0)));
  vec4 own = texelFetch(surface_colors, pixel, 0);
  float share = own.a * step(1e-3, facts.a);
#ifdef RELIEF_SHEET
  // A picture's forms lie more in its own values than in its shape.
  float own_value = own_brightness(0.9 * own.rgb);
  float brightness = mix(0.25, 1.0, lit.tone) * own_value * min(own_value, 1.0);
#else
  float brightness = lit.tone * own_brightness(own.rgb);
#endif
#endif
  share *= painted_mask(place) * outline_mask(picture_from_uv(place), share > 0.0);
#ifdef LIGHT_MASK
  share *= light_mask(lit);
#endif
#if defined(PICKED) && !defined(SURROUNDINGS)
  share *= float(picked[max(texelFetch(surface_pieces, pixel, 0).x, 1u) - 1u]);
#endif
  return share * clamp((ink.tones.y - brightness) / (ink.tones.y - ink.tones.x), 0.0, 1.0);
}
#endif
