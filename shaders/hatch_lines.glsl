#ifndef HATCH_LINES_GLSL
#define HATCH_LINES_GLSL
// Pen strokes along the cuts of one set of planes. Each line of a coarse octave is in every finer one, so as the view
// comes nearer, new lines grow between the old and none move.
#include "hatch_chart.glsl"

// How a set of lines is drawn at the pixel.
struct Touch {
  float due;  // from 0 where the set begins to 1 where it is complete
  float spacing;
  float width;
  float depth;  // of colour
  float drift;  // to one side, in spacings
};

// What the lines near a pixel have in common.
struct Ruling {
  float place;   // across the lines, in steps of the finest that may show
  float step;    // in the chart's units
  float gap;     // the same, in picture heights
  float octave;  // from 0, where every line is needed, to 1, where only every other one is
  vec2 within;   // the place in the planes
  vec2 pace;     // how that changes along a line
  uint seed;
};

// How much of every other line shows, on average.
float share_between(float octave) { return 1.0 - smoothstep(0.1, 0.72, octave); }

float line_cover(Ruling ruling, float number, float lead, Touch hand) {
  float age = float(min(findLSB(int(number) | 4), 2));
  uint line = floatBitsToUint(number * ruling.step + 0.0) ^ ruling.seed;
  vec4 habit = lattice_values(hash(line)) - 0.5;

  // A grid in the plane cuts the line into strokes. Neighbours share it roughly, so that strokes come in rows.
  float longest = number * ruling.step == 0.0 ? 1.0 : abs(float(int(number) & -int(number))) * ruling.step;
  float cell = longest * ink.stroke_steps;
  vec2 place = ruling.within / cell + (0.1 + 0.5 * ink.wobble) * habit.xy;
  vec2 ahead = mix(fract(place), 1.0 - fract(place), step(0.0, ruling.pace));
  vec2 lengths = cell / ruling.step / max(abs(ruling.pace), 1e-3);  // in steps
  vec2 to_ends = vec2(min(lengths.x * ahead.x, lengths.y * ahead.y),
                      min(lengths.x * (1.0 - ahead.x), lengths.y * (1.0 - ahead.y)));
  uvec2 cells = uvec2(ivec2(floor(place))) * uvec2(0x9e3779b1u, 0x85ebca77u);
  vec4 own = lattice_values(line + cells.x + cells.y) - 0.5;
  to_ends *= ruling.gap / hand.spacing;
  float along = to_ends.x / (to_ends.x + to_ends.y + 1e-3) - 0.5;

  float between = age > 0.0 ? 1.0
                            : mix(share_between(ruling.octave),
                                  1.0 - smoothstep(0.2, 0.62, ruling.octave + 0.4 * habit.z), ink.resolved);
  float late = 1.0 - smoothstep(0.0, 1.0, age - ruling.octave);
  float touch = clamp((hand.due - 0.22 * late - 0.4 * (own.x + 0.5) * (0.3 + ink.wobble)) / 0.4, 0.0, 1.0);
  touch *= between * smoothstep(-0.8, 0.2, lead + 1.6 * own.y) * smoothstep(kEndedLead, -0.9, lead);
  float lifted = min(min(to_ends.x / 2.5, to_ends.y / 1.0), 1.0);
  touch *= mix(1.0, sqrt(lifted), min(4.0 * ink.wobble, 1.0));
  touch *= 1.0 + ink.pressure * (1.1 * own.z + 0.7 * along);

  float stray = ink.wobble * (0.3 * habit.w + 0.25 * own.w + along * (0.9 * own.y + 1.6 * own.z * along));
  float away = abs((ruling.place - number) * ruling.gap - stray * hand.spacing);
  float pale = mix(1.0, touch, ink.fade);
  float half_width = 0.5 * hand.width * touch / max(pale, 1e-3);
  float blur = min(ink.filter_width + 2.0 * ink.softness * half_width, hand.spacing);
  float sharp = soft_edge((half_width - away) / blur) - soft_edge((-half_width - away) / blur);
  return hand.depth * pale * mix(half_width / ruling.gap, sharp, ink.resolved);
}

float lines_cover(Chart chart, Planes planes, uint seed, Touch hand) {
  float slope = max(length(planes.across * chart.steps), 1e-3 * chart.unit);
  float octave = log2(slope * hand.spacing);
  Ruling ruling;
  ruling.step = exp2(floor(octave));
  ruling.octave = fract(octave);
  ruling.gap = ruling.step / slope;
  ruling.seed = hash(seed + uint(planes.number));
  ruling.place = dot(chart.point, planes.across) / ruling.step + hand.drift * hand.spacing * chart.unit / ruling.step;
  mat2x3 axes = axes_within(planes);
  ruling.within = chart.point * axes;
  ruling.pace = unit_or_right(cross(chart.normal, planes.across) * axes);

  // The width makes up for a spacing that is not quite the one asked for, so that the tone holds.
  hand.width *= 2.0 * ruling.gap / hand.spacing / (1.0 + share_between(ruling.octave));
  float first = floor(ruling.place);
  return line_cover(ruling, first, planes.lead, hand) + line_cover(ruling, first + 1.0, planes.lead, hand);
}
#endif
