#ifndef PIGMENT_GLSL
#define PIGMENT_GLSL
// Mixing as paint does (Kubelka and Munk), so that blue and yellow make green.

// A spectrum of five bands. Red, green and blue overlap in the two between them, as real pigments do.
struct Spectrum {
  vec3 rgb;
  vec2 between;  // yellow, cyan
};

const float kBlackest = 0.03;  // no pigment takes all the light, and one that did would swamp any mixture

Spectrum spectrum_of(vec3 color) {
  vec3 light = mix(vec3(kBlackest), vec3(0.98), color * color);
  return Spectrum(light, 0.5 * (light.rg + light.gb));
}

// Gives back the colour of a spectrum from spectrum_of().
vec3 color_of(Spectrum spectrum) {
  vec2 bulge = spectrum.between - 0.5 * (spectrum.rgb.rg + spectrum.rgb.gb);
  vec3 light = spectrum.rgb + vec3(0.3 * bulge.x, 0.4 * bulge.x + 0.6 * bulge.y, 0.1 * bulge.y);
  return sqrt(clamp((light - kBlackest) / (0.98 - kBlackest), 0.0, 1.0));
}

// Absorption over scattering mixes in proportion.
vec3 mixed_bands(vec3 a, vec3 b, float share) {
  vec3 ratio = mix((1.0 - a) * (1.0 - a) / (2.0 * a), (1.0 - b) * (1.0 - b) / (2.0 * b), share);
  return 1.0 / (1.0 + ratio + sqrt(ratio * ratio + 2.0 * ratio));
}

vec3 mix_pigments(vec3 a, vec3 b, float share) {
  // A dark pigment is the stronger, so it is thinned until equal shares look like equal shares.
  vec2 weights = vec2(1.0 - share, share);
  weights *= weights * (0.15 + vec2(dot(a, a), dot(b, b)));
  share = weights.y / (weights.x + weights.y);
  Spectrum first = spectrum_of(a);
  Spectrum second = spectrum_of(b);
  return color_of(Spectrum(mixed_bands(first.rgb, second.rgb, share),
                           mixed_bands(first.between.xyy, second.between.xyy, share).xy));
}
#endif
