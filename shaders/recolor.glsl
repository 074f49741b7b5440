#ifndef RECOLOR_GLSL
#define RECOLOR_GLSL
// From the shaded colour to the layer's paint.
#include "color.glsl"
#include "layer.glsl"
#include "pigment.glsl"

vec3 recolored(vec3 color) {
#ifdef RECOLOR
  vec3 hsv = hsv_from_rgb(color);
  hsv.yz = min(mix(layer.remap.xz, layer.remap.yw, hsv.yz), 1.0);
  color = mix_pigments(rgb_from_hsv(hsv), layer.tint.rgb, layer.tint.a);
#endif
  return color;
}
#endif
