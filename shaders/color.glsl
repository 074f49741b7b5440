#ifndef COLOR_GLSL
#define COLOR_GLSL

float luma(vec3 color) { return dot(color, vec3(0.2126, 0.7152, 0.0722)); }

// Two axes of colour at constant luma, toward red and toward blue, and the way back.
vec2 chroma(vec3 color) { return color.rb - luma(color); }
vec3 from_chroma(vec2 lean) { return vec3(lean.x, -(0.2126 * lean.x + 0.0722 * lean.y) / 0.7152, lean.y); }

// Hue is in turns.
vec3 hsv_from_rgb(vec3 color) {
  float high = max(color.r, max(color.g, color.b));
  float chroma = high - min(color.r, min(color.g, color.b));
  vec3 sixths = (color.gbr - color.brg) / max(chroma, 1e-6) + vec3(0, 2, 4);
  float hue = high == color.r ? sixths.x : high == color.g ? sixths.y : sixths.z;
  return vec3(hue / 6.0, chroma / max(high, 1e-6), high);
}

vec3 rgb_from_hsv(vec3 hsv) {
  vec3 sixths = mod(6.0 * hsv.x + vec3(5, 3, 1), 6.0);
  return hsv.z * (1.0 - hsv.y * clamp(min(sixths, 4.0 - sixths), 0.0, 1.0));
}
#endif
