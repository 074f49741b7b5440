#ifndef MASK_GLSL
#define MASK_GLSL
// How much of a layer's paint belongs at a place, from 0 to 1. Strokes and fills share these.
#include "layer.glsl"
#include "light.glsl"
#include "scene_inputs.glsl"

layout(binding = kMaskPictureUnit) uniform sampler2D mask_picture;  // as mask_picture.frag draws it

// The painted mask, for layers that have no particles. Past the model's edge, it is that of the nearest surface.
float painted_mask(vec2 uv) {
#ifdef HAND_MASK
  vec4 seen = textureLod(mask_picture, uv, 0);
  seen += 0.02 * soft_tap(mask_picture, uv, 0.006 * vec2(1.0 / frame.aspect, 1));
  seen += 0.001 * soft_tap(mask_picture, uv, 0.015 * vec2(1.0 / frame.aspect, 1));
  return left_by_mask(seen.r / max(seen.g, 1e-6));
#else
  return 1.0;
#endif
}

float above(float value, float least, float softness) {
  return least <= 0.0 ? 1.0 : clamp(0.5 + (value - least) / softness, 0.0, 1.0);
}

float inside_range(float value, vec2 range) {
  return above(value, min(range.x, range.y), layer.mask_softness) *
         above(1.0 - value, 1.0 - max(range.x, range.y), layer.mask_softness);
}

float light_mask(Lit lit) {
  return inside_range(lit.tone, layer.mask_tone) * inside_range(luma(lit.color), layer.mask_value) *
         inside_range(lit.blocked, layer.mask_cast) * above(lit.shine, layer.mask_shine, layer.mask_softness);
}

// Whether the model's outline is at least that far from the point.
float clear_of_outline(vec2 point, float reach, bool matters) {
  const int kProbes = 8;
  float least = 1.0;
  vec2 offset = vec2(reach, 0);
  for (int k = 0; k < (matters ? kProbes : 0); ++k, offset = rotated(offset, radians(360.0 / float(kProbes)))) {
    vec2 place = uv_from_picture(point + offset);
#if defined(TILED) && defined(CRISP)
    least = min(least, 1.0 - textureLod(survey_depth, vec3(place, kBehindModel), 0));  // the colour is only the tile's
#else
    least = min(least, textureLod(scene_color, place, 0).a);
#endif
  }
  return least;
}

// Where it does not matter, the work is saved.
float outline_mask(vec2 point, bool matters) {
#ifdef OUTLINE_MASK
  return clear_of_outline(point, layer.mask_inside.x, matters && layer.mask_inside.x > 0.0) *
         (1.0 - step(layer.mask_inside.y, 0.9) *
                    clear_of_outline(point, layer.mask_inside.y, matters && layer.mask_inside.y < 0.9));
#else
  return 1.0;
#endif
}
#endif
