// What hatching and outlines are given. Both C++ and GLSL include this file.
#ifndef SCUMBLE_SHARED_INK_H
#define SCUMBLE_SHARED_INK_H

#include "shared.h"

#ifdef __cplusplus
namespace scumble::gpu {
#endif

// In the units of LayerUniforms.
struct InkUniforms {
  vec3 color;
  float local;
  vec2 tones;  // the brightness at which hatching is densest, and at which it ends
  vec2 texture_size;
  vec2 brush_level;
  vec2 line_offset;  // lines are found among every `line_stride` pixels, from this one on
  float width;
  float pressure;
  float softness;
  float fade;
  uint seed;
  float spacing;
  float stroke_steps;  // a stroke's length, in spacings
  float angle;
  float cross;
  float directions;
  float level_weight;  // of the ground's slant against the form's
  float own_color;
  float swell;
  float wobble;
  float filter_width;
  float texture_level;
  float envelope_width;
  float broken;
  float by_light;
  float by_depth;
  float noise_octave;  // log2 of the distance over which pressure changes, in the body's units
  float mark_length;   // in the body's units
  float least_step;    // of depth; these three are kNever if they are off
  float least_crease;  // between unit normals
  float least_color;
  float materials;   // 1 or 0
  float find_reach;  // strides
  float line_sigma;  // strides
  float line_opacity;
  float inner_weight;  // of a line within a surface, against one at its edge
  float line_stride;
  float sliver_weight;
  float unused1;
  float unused2;
  float unused3;
  float resolved;  // 0 if hatching is too fine for the pixels, and gives way to its mean
};

const float kNever = 1e3F;
const float kHeaviestLine = 2.0F;  // as a factor of its width
const float kLineBlur = 0.42F;     // a found line's standard deviation, as a share of its width

#ifdef __cplusplus
}  // namespace scumble::gpu
#endif
#endif
