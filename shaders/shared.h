// Both C++ and GLSL include this file, so the two agree on every layout and number.
// Picture space has its origin in the middle, y up and a height of 1. Textures have their top row first.
#ifndef SCUMBLE_SHARED_H
#define SCUMBLE_SHARED_H

#include "bindings.h"

#ifdef __cplusplus
#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/mat4x4.hpp>
#define SHARED_FUNCTION inline
namespace scumble::gpu {
using glm::clamp, glm::mat4, glm::max, glm::min, glm::pow, glm::sqrt, glm::uint, glm::vec2, glm::vec3, glm::vec4;
#else
#define SHARED_FUNCTION
#endif

// A mesh's vertex, in the space of its body. mesh.glsl unpacks it word by word.
struct SurfacePoint {
  vec3 position;
  uint color;  // where its alpha is low, the style's bare colour shows
  vec3 normal;
  uint piece;
  vec2 uv;
  uint along_u;  // packSnorm4x8
  uint along_v;
};

// As geometry/seeding.h has it.
struct Anchor {
  uint triangle;
  uint seed;
  float weights[2];
  float spacing;
};

const uint kFoliageBit = 1U << 30U;
const uint kFlatBit = 1U << 31U;  // a highlight would cover the whole of such a face, so its strokes get none

struct Particle {
  vec3 position;
  uint color;
  vec2 uv;
  uint along_u;
  uint along_v;
  uint normal;  // ten bits for each axis, and the two above
  uint piece;
  uint seed;
  float spacing;  // as its anchor's; 0 where the surface is cut away
};

// Stroke::cell holds four bits each for the levels in length and in width, and a byte for the tip. Above those, a hand
// stroke's node has its place along the mark.
const uint kTipShift = 8U;
const uint kMarkShift = 16U;

// A stroke is a strip of quads, with a node at each end of each. One drawn by hand has one of these for each node.
struct Stroke {
  uint color;   // straight, with the opacity as alpha
  uint streak;  // packSnorm4x8: what the ridges of the bristles add to the colour
  uint facing;  // packSnorm4x8: the light's direction in the brush's picture, and a place in the sheet
  uint cell;    // of the brush atlas
};

// In picture space.
struct Node {
  vec2 center;
  uint across;  // packHalf2x16, in thousandths: to the edge at the bottom of the brush's picture
  float z;      // in the scene's depth buffer: what is nearer than this covers the stroke
};

const int kRampStops = 8;
const int kPaletteColors = 12;

const uint kBackdropBody = 0U;
const uint kGroundBody = 1U;
const uint kModelBody = 2U;

// Points and directions are in view space. Shares run from 0 to 1.
struct FrameUniforms {
  mat4 view_from_body;     // of the one that is being painted
  mat4 earlier_from_body;  // to the view of a moment ago
  mat4 stage_from_view;
  mat4 ground_map_from_view;  // to the ground's occlusion, from 0 to 1 in x and z
  mat4 shadow_from_view;      // to the shadow map, from 0 to 1 in all three axes
  vec4 ramp[kRampStops];      // colour, and place
  vec4 sky[kRampStops];
  vec4 palette[kPaletteColors];
  vec4 tile;  // scale and offset, from the picture's uv to that of the part that is being painted
  vec3 to_light;
  float contrast;
  vec3 up;
  float focal;  // picture heights
  vec3 bare_color;
  float aspect;
  vec3 ground_color;
  float pixel;  // picture heights
  vec3 cloud_color;
  float clouds;
  vec3 hill_color;
  float hills;  // radians
  vec3 canvas_color;
  float vignette;
  vec3 usual_color;  // of this model, on average
  float unused;
  vec3 focus_point;  // in the body's rest pose, as is the radius
  float focus_radius;
  float focus_strength;
  float near_depth;
  float far_depth;
  float clear_depth;  // strokes that are nearer than this fade out
  float pivot_depth;
  uint body;
  float body_scale;  // the stage's radii to one of the body's units
  float eye_height;  // above the ground
  float ground_reach;
  float looseness;
  float lost;
  float ambient;
  float shadows;
  float shadow_softness;  // radii
  float occlusion;
  float highlight;
  float highlight_edge;  // the cosine at which it ends
  float palette_strength;
  int palette_colors;
  float paper_relief;
  float reflection;
  float lift;
  float mellow;
  float ground_fade;
  float body_reach;  // from its origin, in its own units
  uint first_piece;  // of this model, among those of all
  float earlier_focal;
  float file_units;      // to a radius
  float shadow_radius;   // of what the shadow map covers
  float figure_size;     // the radius of the largest model
  uint is_orthographic;  // then everything has the size that it would have at the pivot's depth
  float setback;         // of the view's origin behind the eye, so that nothing in such a view lies behind it
};

const uint kDepthData = 0U;
const uint kNormalData = 1U;
const uint kIdData = 2U;
const uint kShadowData = 3U;
const uint kMotionData = 4U;

struct DataUniforms {
  uint kind;
  uint is_raw;  // in its own units; or else from 0 to 1, to be looked at
  vec2 unused;
};

// A volume is centred on the model's rest pose.
struct VolumeUniforms {
  vec3 form_extent;
  float unused;
  vec3 occlusion_extent;
  float occlusion_cell;
  vec3 guide_extent;
  float guide_cell;
};

// How many times as large a guide makes strokes at its most, and how many times as close, in octaves.
const float kGuidedSize = 1.6F;
const float kGuidedDensity = 1.0F;

// A range is (from, to). Lengths are in picture heights, angles in radians, and other shares run from 0 to 1.
struct LayerUniforms {
  vec4 size_ranges;  // the length's, then the width's
  vec4 remap;        // the saturation's range, then the value's
  vec4 tint;         // and its share
  vec3 axis;         // in the body's rest pose
  uint orientation;
  vec3 from_picture;  // colour, size, orientation: 1 or 0
  uint boil_round;
  vec3 wash;  // rim, granulation, bleed
  float blur;
  vec2 jitter_angle;
  vec2 jitter_size;
  vec2 jitter_position;
  vec2 jitter_hue;  // turns
  vec2 jitter_saturation;
  vec2 jitter_value;
  vec2 mask_tone;
  vec2 mask_value;
  vec2 mask_cast;
  vec2 mask_inside;
  vec2 mask_facing;
  vec2 sheet_cut;
  vec2 atlas_size;  // in its own texels, before prefiltering
  vec2 top_level;   // of the atlas
  float mask_softness;
  float mask_detail;
  float mask_shine;
  float mask_focus;
  uint every;
  uint length_by;
  uint width_by;
  uint flags;
  uint count;  // of the particles to try
  uint segments;
  uint tips;
  float spacing;  // between strokes; 0 if their number is fixed
  float angle;
  float curve;
  float swirl;
  float swirl_size;  // in the body's units
  float follow;
  float stop;
  float broken;
  float sharing;
  float bundle_octave;  // log2 of the size of what neighbours share, in the body's units
  float push;
  float relief;
  float gloss;
  float streaks;
  float dryness;
  float edge_threshold;  // brightness a picture height
  float opacity;         // of each stroke
  float strength;        // of a layer that is painted apart and then blended
  float perspective;
  float paint_density;  // opacity that lands on a unit of area from strokes of unit area
  float texel;          // of the reference pictures
  float reach;          // of a stroke from its particle, at most
  float tint_gain;      // makes up for the darkness of the brush's own colour
  float wobble;         // how far a stroke may miss the edge of what covers it
  float facets;
  float wetness;
  float grow;
  float steps;
  float fill_edge;  // the cover at which a blurred fill ends
  float trail;      // how many times as long as the way from the earlier pose
  float lit;        // of hand strokes, as are the rest
  float weight;
  float revealed;   // seconds
  uint aloft_key;   // is added to the keys of those that are aloft
  float aloft_top;  // their highest level
  float unused2;
  float unused3;
};

const uint kMirrorFlag = 1U;
const uint kCullFlag = 2U;
const uint kSizeMapFlag = 4U;
const uint kSteadyFlag = 8U;
const uint kMaskShowsFlag = 16U;

// A stroke starts to fade in when its particle's spacing is this share of the layer's.
const float kFadeInSpacing = 0.85F;
const float kGroundStretch = 2.2F;  // the most by which the ground passes its reach
const float kFaintest = 0.1F;       // a stroke that shows less than this is not worth its fragments
const float kGroundLift = 0.1F;     // toward the camera; more would stand its strokes up like grass
const float kLeastGroundFacing = 0.015F;
const float kBehindModel = 0.999999F;  // in the depth buffer
const float kFramedSize = 2.0F;        // the model's diameter, which spans the picture when it is framed

const float kLongestTrail = 0.3F;  // picture heights

// How much longer things on a triangle are than at rest, on average over directions. Beyond the limit, the paint thins.
SHARED_FUNCTION float stretch_of(float area, float rest_area) {
  const float kMostStretch = 16.0F;
  return min(sqrt(area / max(rest_area, 1e-20F)), kMostStretch);
}

// How much farther apart that leaves the particles. A slight squeeze is ignored, so that no strokes come and go for it.
SHARED_FUNCTION float spread_of(float stretch) { return max(max(stretch, min(stretch / 0.7F, 1.0F)), 1e-4F); }

// How much larger strokes are where the picture is `world_size` radii high.
SHARED_FUNCTION float stroke_growth(float world_size, float perspective) {
  const float kLargestGrowth = 40.0F;
  return pow(min(kFramedSize / world_size, kLargestGrowth), perspective);
}

const uint kSizeByNothing = 0U;
const uint kSizeByFacing = 1U;
const uint kSizeByLight = 2U;
const uint kSizeByTexture = 3U;

const uint kAcrossNormal = 0U;
const uint kAroundAxis = 1U;
const uint kAlongU = 2U;
const uint kAlongV = 3U;
const uint kAlongMap = 4U;
const uint kAlongEdges = 5U;
const uint kFixedDirection = 6U;
const uint kAlongForm = 7U;

// The depth where a reference picture shows no surface.
const float kNoSurface = 1e9F;

// The brush atlas holds the mark at every power of two in length and in width, up to these, one clear texel apart.
// At each level its tips lie one below the other.
const int kLongestBrushLevel = 8;
const int kWidestBrushLevel = 7;
#define BRUSH_LEVEL_START(level) ((1 << (level)) + (level))
#define BRUSH_TIP_START(level, tip, tips) (BRUSH_LEVEL_START(level) * (tips) + (tip) * ((1 << (level)) + 1) + 1)

// So many particles, or strokes of two quads, fill the 128 MB that OpenGL promises for a storage block. More are shaped
// page by page.
const uint kParticlePage = 5U << 19U;

// Strokes are drawn in this many batches, so that a software driver fills one while it sets up the next.
const uint kStrokeBatches = 8U;

// As glDrawElementsIndirect reads it.
struct DrawCommand {
  uint index_count;
  uint instance_count;
  uint first_index;
  uint base_vertex;
  uint base_instance;
};

// What StrokeQueue has the GPU write for itself.
struct StrokeCommands {
  DrawCommand draws[kStrokeBatches];
  uint groups[3];  // as glDispatchComputeIndirect reads them
};

const uint kStrokeGroupSize = 64U;
const int kStrokeVertexBits = 5;  // so a stroke has at most 15 segments

// Items with this key are left out by the sort.
const uint kDroppedKey = 0xffffffffU;
const uint kDepthKeyBits = 24U;  // all that a float holds
const uint kRankKeyBits = 16U;
const uint kDigitBits = 8U;
const uint kDigits = 256U;

#ifdef __cplusplus
}  // namespace scumble::gpu
#endif
#endif
