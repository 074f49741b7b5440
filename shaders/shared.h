// Both C++ and GLSL include this file, so the two agree on every layout and number.
// Picture space has its origin in the middle, y up and a height of 1. Textures have their top row first.
#ifndef SCUMBLE_SHARED_H
#define SCUMBLE_SHARED_H

#ifdef __cplusplus
#include <glm/mat4x4.hpp>
namespace scumble::gpu {
using glm::mat4, glm::uint, glm::vec2, glm::vec3, glm::vec4;
#endif

// Uniform blocks.
const int kFrameBlock = 0;
const int kLayerBlock = 1;

// Storage blocks. OpenGL promises eight.
const int kAnchorBlock = 0;
const int kParticleBlock = 1;
const int kStrokeBlock = 2;
const int kItemsBlock = 3;
const int kSortedBlock = 4;
const int kScratchBlock = 5;

// Texture units.
const int kColorUnit = 0;
const int kSizeUnit = 1;
const int kOrientationUnit = 2;
const int kDepthUnit = 3;
const int kMaterialUnit = 4;
const int kSizeMapUnit = 5;
const int kDirectionMapUnit = 6;
const int kBrushUnit = 7;
const int kSheetUnit = 8;
const int kVertexUnit = 9;
const int kTriangleUnit = 10;

// A mesh's vertex or a particle, in model space. mesh.glsl unpacks it word by word.
struct SurfacePoint {
  vec3 position;
  uint color;  // where its alpha is low, the style's bare colour shows
  vec3 normal;
  uint seed;  // particles only
  vec2 uv;
  uint along_u;  // packSnorm4x8
  uint along_v;
};

// In picture space.
struct Stroke {
  vec2 center;
  vec2 half_length;  // from the centre to the tail
  float half_width;  // negative mirrors the brush
  uint color;        // straight, with the opacity as alpha
  vec2 sheet_place;  // 0..1
};

struct FrameUniforms {
  mat4 view_from_model;
  vec3 to_light;  // view space
  float contrast;
  vec3 light_color;
  float focal;  // picture heights
  vec3 shadow_color;
  float aspect;
  vec3 bare_color;
  float pixel;  // picture heights
  float near_depth;
  float far_depth;
  float clear_depth;  // strokes that are nearer than this fade out
  float unused;
};

// A range is (from, to). Lengths are in picture heights, angles in radians, and other shares run from 0 to 1.
struct LayerUniforms {
  vec4 size_ranges;  // the length's, then the width's
  vec3 axis;         // view space
  uint orientation;
  vec2 jitter_angle;
  vec2 jitter_size;
  vec2 jitter_position;
  vec2 jitter_hue;  // turns
  vec2 jitter_saturation;
  vec2 jitter_value;
  vec3 from_picture;  // colour, size, orientation: 1 or 0
  uint boil_round;
  uint length_by;
  uint width_by;
  uint flags;
  uint count;
  float angle;
  float edge_threshold;  // brightness a picture height
  float opacity;
  float perspective;
  float paint_density;  // opacity that lands on a unit of area from strokes of unit area
  float texel;          // of the reference pictures
  float tint_gain;      // makes up for the darkness of the brush's own colour
  float sheet_cut;
};

const uint kMirrorFlag = 1U;
const uint kFadeFlag = 2U;
const uint kCullFlag = 4U;
const uint kSizeMapFlag = 8U;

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

// The depth where a reference picture shows no surface.
const float kNoSurface = 1e9F;

// The brush atlas holds the mark at every power of two in length and in width, up to these, one clear texel apart.
const int kLongestBrushLevel = 8;
const int kWidestBrushLevel = 7;
#define BRUSH_LEVEL_START(level) ((1 << (level)) + (level))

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

// Items with this key are left out by the sort.
const uint kDroppedKey = 0xffffffffU;
const uint kDepthKeyBits = 24U;  // all that a float holds
const uint kDigitBits = 8U;
const uint kDigits = 256U;

#ifdef __cplusplus
}  // namespace scumble::gpu
#endif
#endif
