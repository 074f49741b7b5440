#ifndef HATCH_DOTS_GLSL
#define HATCH_DOTS_GLSL
// Stipple and halftone.
#include "hatch_chart.glsl"

// A dot under a pixel across is drawn a pixel wide, and fainter to match.
float dot_cover(float away, float radius) {
  float drawn = max(radius, 0.5 * ink.filter_width);
  return radius * radius / (drawn * drawn) *
         soft_edge((drawn - away) / (ink.filter_width + 2.0 * ink.softness * drawn));
}

// The dots of one jittered lattice. Those whose rank lies in `ranks` show, and the ranks are spread evenly.
float lattice_cover(vec2 place, mat2 picture_from_cells, uint seed, vec2 ranks, float amount, float radius) {
  const float kEdge = 0.12;
  float cover = 0.0;
  for (int k = 0; k < 4; ++k) {
    vec2 cell = floor(place) + vec2(k & 1, k >> 1);
    uvec2 bits = uvec2(ivec2(cell));
    vec4 own = lattice_values(seed + bits.x * 0x9e3779b1u + bits.y * 0x85ebca77u);
    float rank = float((seed + bits.x * 3242174889u + bits.y * 2447445414u) >> 8u) / 16777216.0;
    float size = clamp((amount * (1.0 + kEdge) - rank) / kEdge, 0.0, 1.0) *
                 clamp(0.5 + min(own.z - ranks.x, ranks.y - own.z) / kEdge, 0.0, 1.0);
    float away = length(picture_from_cells * (place - cell - 0.8 * (own.xy - 0.5)));
    cover += dot_cover(away, radius * sqrt(size) * (1.0 + ink.pressure * (own.w - 0.5)));
  }
  return cover;
}

// Dots lie on the two sides of a box that the surface is nearest to, in two octaves each. They come and go as the view
// changes, and never move.
float stipple_cover(Chart chart, float amount, float width) {
  const float kCellShare = 0.5;  // of the spacing
  const mat2 kAskew = mat2(1.02, 0.27, 0.33, -1.04);
  vec3 facing = abs(chart.normal);
  float most = max(facing.x, max(facing.y, facing.z));
  float least = min(facing.x, min(facing.y, facing.z));
  float second = facing.x + facing.y + facing.z - most - least;
  int first = most == facing.x ? 0 : most == facing.y ? 1 : 2;
  int last = least == facing.z ? 2 : least == facing.y ? 1 : 0;
  float rival_share = smoothstep(-0.08, 0.08, second - most) * smoothstep(0.0, 0.03, second - least);
  float cover = 0.0;
  int k = 0;
  do {
    int side = k < 2 ? first : 3 - first - last;
    mat3x2 flatten = kAskew * mat3x2(side == 0 ? vec2(0) : vec2(1, 0),
                                     side == 1   ? vec2(0)
                                     : side == 0 ? vec2(1, 0)
                                                 : vec2(0, 1),
                                     side == 2 ? vec2(0) : vec2(0, 1));
    mat2 steps = flatten * chart.steps;
    float octave = log2(kCellShare * ink.spacing * sqrt(abs(determinant(steps))));
    float own_octave = floor(octave) + float(k & 1);
    float finer = 1.0 - smoothstep(0.0, 1.0, fract(octave));
    float share =
        (k < 2 ? 1.0 - rival_share : rival_share) * ((k & 1) == 0 ? finer * exp2(-2.0 * fract(octave)) : (1.0 - finer));
    float cell = exp2(own_octave);
    float gain = (k & 1) == 0 ? 1.0 : exp2(2.0 - 2.0 * fract(octave));
    cover += lattice_cover(flatten * chart.point / cell, cell * inverse(steps),
                           hash(ink.seed + uint(side) + 3u * uint(own_octave + 99.0)), vec2(-1, 2),
                           amount * share * gain, 0.5 * width);
  } while (++k < (rival_share > 0.0 ? 4 : 2));
  return cover;
}

// Round dots that grow until they meet. Too fine for the picture's pixels, they give way to their mean.
float halftone_cover(vec2 point, float amount, float width) {
  float pitch = 1.4 * ink.spacing;
  float mean = min(amount * 2.0 * width / ink.spacing, 1.0);
  float away = pitch * length(fract(rotated(point, -ink.angle) / pitch) - 0.5);
  float radius = pitch * (sqrt(mean / radians(180.0)) + 0.2 * smoothstep(0.75, 1.0, mean));
  return mix(mean, dot_cover(away, radius), smoothstep(2.5, 4.5, pitch / frame.pixel));
}
#endif
