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

// The dots of one jittered lattice. A share `amount` of them show, evenly spread.
float lattice_cover(vec2 place, mat2 picture_from_cells, uint seed, float amount, float radius) {
  const float kEdge = 0.12;
  float cover = 0.0;
  for (int k = 0; k < 4; ++k) {
    vec2 cell = floor(place) + vec2(k & 1, k >> 1);
    uvec2 bits = uvec2(ivec2(cell));
    vec4 own = lattice_values(seed + bits.x * 0x9e3779b1u + bits.y * 0x85ebca77u);
    float rank = float((seed + bits.x * 3242174889u + bits.y * 2447445414u) >> 8u) / 16777216.0;
    rank = mix(rank, own.z, 0.14);  // or few dots would fall into rows
    float size = clamp((amount * (1.0 + kEdge) - rank) / kEdge, 0.0, 1.0);
    float away = length(picture_from_cells * (place - cell - 0.8 * (own.xy - 0.5)));
    cover += dot_cover(away, radius * sqrt(size) * (1.0 + ink.pressure * (own.w - 0.5)));
  }
  return cover;
}

// Dots lie on the two sides of a box that the surface is nearest to.
struct Sides {
  int nearest;
  int rival;
  float lead;        // from 0 where they are equally near to 1 where the rival has no share
  float rival_room;  // it falls to 0 before a third takes the rival's place
};

Sides sides_of(vec3 normal) {
  vec3 facing = abs(normal) * vec3(1.0, 1.03, 1.06);  // so that no common wall is a tie
  float most = max(facing.x, max(facing.y, facing.z));
  float least = min(facing.x, min(facing.y, facing.z));
  float second = facing.x + facing.y + facing.z - most - least;
  int first = most == facing.x ? 0 : most == facing.y ? 1 : 2;
  int last = least == facing.z ? 2 : least == facing.y ? 1 : 0;
  return Sides(first, 3 - first - last, min((most - second) / 0.04, 1.0), smoothstep(0.0, 0.02, second - least));
}

float rival_share(Sides sides) { return smoothstep(-1.0, 1.0, -sides.lead) * sides.rival_room; }

mat3x2 onto_side(int side) {
  return mat3x2(side == 0 ? vec2(0) : vec2(1, 0), side == 1 ? vec2(0) : vec2(side == 0, side == 2),
                side == 2 ? vec2(0) : vec2(0, 1));
}

// Two octaves share the dots, which come and go as the view changes, and never move.
float stipple_cover(Chart chart, float amount, float width) {
  const float kCellShare = 0.5;  // of the spacing
  const mat2 kAskew = mat2(1.02, 0.27, 0.33, -1.04);
  Sides sides = sides_of(chart.normal);
  float cover = 0.0;
  int k = 0;
  do {
    int side = k < 2 ? sides.nearest : sides.rival;
    mat3x2 flatten = kAskew * onto_side(side);
    mat2 steps = flatten * chart.steps;
    float octave = log2(kCellShare * ink.spacing * sqrt(abs(determinant(steps))));
    float own_octave = floor(octave) + float(k & 1);
    float coarser = smoothstep(0.0, 1.0, fract(octave));
    float share = (k < 2 ? 1.0 - rival_share(sides) : rival_share(sides)) * ((k & 1) == 0 ? 1.0 - coarser : coarser);
    float cell = exp2(own_octave);
    uint seed = hash(ink.seed + uint(side) + 3u * uint(own_octave + 99.0));
    cover += lattice_cover(flatten * chart.point / cell, cell * inverse(steps), seed,
                           amount * share * exp2(2.0 * (own_octave - octave)), 0.5 * width);
  } while (++k < (sides.lead < 1.0 ? 4 : 2));
  return cover;
}

// The dots of one square lattice, which cover that share and grow until they meet. `steps` is for a pixel.
float screen_cover(vec2 place, mat2 steps, float share) {
  vec2 offset = fract(place) - 0.5;
  float blur = 1.5 * length(unit_or_right(offset) * steps) + 0.4 * ink.softness;
  float radius = sqrt(share / radians(180.0)) + 0.2 * smoothstep(0.75, 1.0, share);
  float drawn = max(radius, 0.5 * blur);
  return radius * radius / (drawn * drawn) * soft_edge((drawn - length(offset)) / blur);
}

// As the view draws away, every other dot shrinks to nothing, and those that are left are a lattice again. Dots that
// are too fine for the pixels give way to their mean.
float halftone_cover(Chart chart, float amount, float width) {
  float mean = min(amount * 2.0 * width / ink.spacing, 1.0);
  float level = 2.0 * log2(1.4 * ink.spacing * chart.unit);
#ifdef ON_SCREEN
  float scale = exp2(-0.5 * level);
  float angle = ink.angle;
  float between = 1.0;
#else
  float scale = exp2(-0.5 * floor(level));
  float angle = ink.angle + radians(45.0) * floor(level);
  float between = 1.0 - smoothstep(0.4, 0.6, fract(level));
#endif
  Sides sides = sides_of(chart.normal);
  vec2 turn = scale * rotated(vec2(1, 0), -angle);
  float cover = 0.0;
  int k = 0;
  do {
    mat3x2 flatten = mat2(turn, perpendicular(turn)) * onto_side(k == 0 ? sides.nearest : sides.rival);
    mat2 steps = frame.pixel * flatten * chart.steps;
    vec2 place = flatten * chart.point;
    float share = mean * (k == 0 ? 1.0 - rival_share(sides) : rival_share(sides));
    // The two kinds of dot are the two colours of a chessboard.
    const mat2 kDiagonals = mat2(0.5, 0.5, -0.5, 0.5);
    float fine = screen_cover(place + 0.5, steps, share);
    float coarse = screen_cover(kDiagonals * place + 0.5, kDiagonals * steps, share * (1.0 - 0.5 * between));
    float added = screen_cover(kDiagonals * place, kDiagonals * steps, share * 0.5 * between);
    float pitch = 1.0 / max(length(steps[0]), length(steps[1]));  // pixels
    cover += mix(share, between < 1.0 ? max(coarse, added) : fine, smoothstep(2.0, 4.0, pitch));
  } while (++k < (sides.lead < 1.0 ? 2 : 1));
  return cover;
}
#endif
