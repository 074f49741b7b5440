#ifndef RECOLOR_GLSL
#define RECOLOR_GLSL
// From the shaded colour to the layer's paint.
#include "color.glsl"
#include "layer.glsl"
#include "pigment.glsl"

// Rounds to that many steps, with risers just wide enough not to be jagged.
vec3 stepped(vec3 value, vec3 steps) {
  vec3 scaled = value * steps;
  return (floor(scaled) + smoothstep(0.42, 0.58, fract(scaled))) / steps;
}

vec3 recolored(vec3 color) {
#ifdef RECOLOR
  vec3 hsv = hsv_from_rgb(color);
  hsv.yz = min(mix(layer.remap.xz, layer.remap.yw, hsv.yz), 1.0);
  if (layer.steps > 0.0) hsv = stepped(hsv, layer.steps * vec3(5, 1.25, 1));
  color = mix_pigments(rgb_from_hsv(hsv), layer.tint.rgb, layer.tint.a);
#endif
  return color;
}
#endif
