#include "render/layer_uniforms.h"

#include <glm/trigonometric.hpp>

#include <algorithm>

#include "geometry/normals.h"
#include "geometry/seeding.h"
#include "project/camera.h"
#include "render/brush_atlas.h"
#include "render/features.h"
#include "render/reference_pictures.h"
#include "render/staging.h"

namespace scumble {
namespace {

template <class Enum>
constexpr uint32_t number(Enum value) {
  return static_cast<uint32_t>(value);
}

static_assert(number(SizeDriver::kNone) == gpu::kSizeByNothing && number(SizeDriver::kFacing) == gpu::kSizeByFacing &&
              number(SizeDriver::kLight) == gpu::kSizeByLight && number(SizeDriver::kTexture) == gpu::kSizeByTexture);
static_assert(number(OrientationMode::kNormal) == gpu::kAcrossNormal &&
              number(OrientationMode::kAxis) == gpu::kAroundAxis && number(OrientationMode::kU) == gpu::kAlongU &&
              number(OrientationMode::kV) == gpu::kAlongV && number(OrientationMode::kMap) == gpu::kAlongMap &&
              number(OrientationMode::kEdges) == gpu::kAlongEdges &&
              number(OrientationMode::kFixed) == gpu::kFixedDirection &&
              number(OrientationMode::kForm) == gpu::kAlongForm);

glm::vec2 scaled(Range range, float factor = kPercent) { return factor * glm::vec2(range.from, range.to); }

glm::vec2 size_range(float size, SizeDriver driver, Range range) {
  return size * kPercent * (driver == SizeDriver::kNone ? glm::vec2(1) : scaled(range));
}

// How long a picture height is in the body's units: on the framed model, or on the backdrop.
float framed_unit(const gpu::FrameUniforms& frame) {
  constexpr float kUsualField = 0.55F;                         // radians
  if (frame.body == gpu::kModelBody) return gpu::kFramedSize;  // so that its eddies hold as it is scaled
  return frame.body == gpu::kBackdropBody ? kUsualField : gpu::kFramedSize / frame.body_scale;
}

void add_orientation(gpu::LayerUniforms& uniforms, const Orientation& orientation, const Camera& camera,
                     const gpu::FrameUniforms& frame) {
  // Modes that follow UVs use the up axis where a mesh has none.
  const glm::vec3 chosen = unit_or_zero(orientation.axis);
  uniforms.axis =
      orientation.mode == OrientationMode::kAxis && chosen != glm::vec3(0) ? chosen : up_direction(camera.up);
  if (frame.body != gpu::kModelBody) uniforms.axis = upright_from_model(camera.up) * uniforms.axis;
  const bool lacks_map = orientation.mode == OrientationMode::kMap && !orientation.map.image;
  uniforms.orientation = lacks_map ? gpu::kAlongU : number(orientation.mode);
  uniforms.angle = glm::radians(orientation.angle);
  uniforms.edge_threshold = orientation.threshold;  // percent over a percent of the height
  uniforms.curve = kPercent * orientation.curve;
  uniforms.swirl = kPercent * orientation.swirl;
  uniforms.swirl_size = kPercent * orientation.swirl_size * framed_unit(frame);
  uniforms.follow = kPercent * orientation.follow;
  uniforms.stop = kPercent * orientation.stop;
}

void add_jitter(gpu::LayerUniforms& uniforms, const Layer& layer, int frame_number, const gpu::FrameUniforms& frame) {
  constexpr float kBundleLengths = 1.6F;
  const Jitter& jitter = layer.jitter;
  uniforms.jitter_angle = scaled(jitter.angle, glm::radians(1.0F));
  uniforms.jitter_size = scaled(jitter.size);
  uniforms.jitter_position = scaled(jitter.position);
  uniforms.jitter_hue = scaled(jitter.hue, 1.0F / 360);
  uniforms.jitter_saturation = scaled(jitter.saturation);
  uniforms.jitter_value = scaled(jitter.value);
  uniforms.boil_round = static_cast<uint32_t>(jitter.boil > 0 ? frame_number / jitter.boil : 0);
  uniforms.broken = kPercent * jitter.broken;
  uniforms.facets = glm::radians(jitter.facets);
  uniforms.sharing = kPercent * jitter.shared;
  uniforms.push = kPercent * jitter.push;
  const float unit = (frame.body == gpu::kBackdropBody ? 1 : frame.pivot_depth / frame.body_scale) / frame.focal;
  uniforms.bundle_octave =
      std::log2(kBundleLengths * kPercent * layer.length) +
      glm::mix(std::log2(unit), std::log2(gpu::kFramedSize / frame.body_scale), uniforms.perspective);
}

// How far from its particle a stroke can reach.
float reach_of(const Layer& layer, const gpu::FrameUniforms& frame) {
  const glm::vec2 extent = largest_extent(layer);
  const float shift = std::max(std::abs(layer.jitter.position.from), std::abs(layer.jitter.position.to));
  const float stretch = glm::length(glm::vec3(frame.aspect / 2, 0.5F, frame.focal)) / frame.focal;  // in a corner
  return kPercent * (stretch * (0.7F * (extent.x + extent.y) + 3 * layer.jitter.push) + shift) + 3 * frame.pixel +
         (layer.trail > 0 ? gpu::kLongestTrail : 0);
}

}  // namespace

// A curved stroke has an even number, with a node in its middle. Their nodes must fit in one storage block.
uint32_t segments_of(const Layer& layer, float length, Body body) {
  constexpr float kLongestPair = 3.4F;  // % of height
  constexpr int kMostNodes = 8'000'000;
  if (!follows_form(layer.orientation)) return 1;
  const bool bends_little = body != Body::kModel && layer.orientation.swirl < 25;
  const int wanted = static_cast<int>(std::ceil(length / kLongestPair / (bends_little ? 2.0F : 1.0F)));
  return 2 * std::clamp(std::min(wanted, (kMostNodes / std::max(layer.count, 1) - 1) / 2), 1, 6);
}

gpu::LayerUniforms layer_uniforms(const Layer& layer, const gpu::FrameUniforms& frame) {
  constexpr float kLoosestWobble = 0.007F;  // picture heights
  const Mask& mask = layer.mask;
  const auto [nearest, deepest] = std::minmax(mask.inside.from, mask.inside.to);
  gpu::LayerUniforms uniforms{};
  uniforms.remap = {scaled(layer.color.saturation), scaled(layer.color.value)};
  uniforms.tint = {layer.color.tint.unit(), kPercent * layer.color.tint_amount};
  uniforms.steps = static_cast<float>(layer.color.steps);
  // An underpainting keeps inside its strokes. A glaze must meet the washes round it, or white would show between.
  uniforms.fill_edge = layer.blend == Blend::kGlaze ? 0.25F : 0.6F;
  uniforms.wash = kPercent * glm::vec3(layer.wash.rim, layer.wash.granulation, layer.wash.bleed);
  uniforms.blur = kPercent * layer.blur;
  uniforms.mask_tone = scaled(mask.tone);
  uniforms.mask_value = scaled(mask.value);
  uniforms.mask_cast = scaled(mask.cast);
  uniforms.mask_inside = {kPercent * nearest, deepest < kDeepestInside ? kPercent * deepest : 1};
  uniforms.mask_softness = kPercent * mask.softness;
  uniforms.strength = kPercent * layer.opacity;
  uniforms.opacity = is_painted_apart(layer) ? 1 : uniforms.strength;
  uniforms.wobble =
      (!is_fill(layer) || layer.blur > 0) && layer.blend != Blend::kGlaze ? kLoosestWobble * frame.looseness : 0;
  uniforms.dryness = kPercent * layer.paint.dryness;
  uniforms.flags = mask.painted == PaintedMask::kShows ? gpu::kMaskShowsFlag : 0;
  return uniforms;
}

gpu::LayerUniforms stroke_uniforms(const Shot& shot, const Layer& layer, const gpu::FrameUniforms& frame,
                                   const BoundBrush& brush) {
  const auto body = static_cast<Body>(frame.body);
  const auto from_picture = [](AttributeSource source) { return source == AttributeSource::kPicture; };
  gpu::LayerUniforms uniforms = layer_uniforms(layer, frame);
  uniforms.size_ranges = {size_range(layer.length, layer.size.length_by, layer.size.length_range),
                          size_range(layer.width, layer.size.width_by, layer.size.width_range)};
  uniforms.length_by = number(layer.size.length_by);
  uniforms.width_by = number(layer.size.width_by);
  uniforms.perspective = body == Body::kBackdrop ? 0 : kPercent * layer.perspective;
  uniforms.reach = reach_of(layer, frame);
  uniforms.flags |= (layer.jitter.mirror ? gpu::kMirrorFlag : 0) | (layer.size.map.image ? gpu::kSizeMapFlag : 0) |
                    (layer.order == PaintOrder::kSteady ? gpu::kSteadyFlag : 0);
  add_orientation(uniforms, layer.orientation, shot.project.camera, frame);
  add_jitter(uniforms, layer, shot.frame, frame);

  uniforms.mask_facing = scaled(layer.mask.facing);
  uniforms.mask_detail = kPercent * layer.mask.detail;
  uniforms.mask_shine = kPercent * layer.mask.shine;
  uniforms.mask_focus = kPercent * layer.mask.focus;
  uniforms.every = layer.mask.every;
  uniforms.relief = kPercent * layer.paint.relief;
  uniforms.gloss = kPercent * layer.paint.gloss;
  uniforms.streaks = kPercent * layer.paint.streaks;
  uniforms.wetness = kPercent * layer.paint.wetness;
  uniforms.grow = kPercent * layer.grow;
  uniforms.trail = static_cast<float>(layer.trail / 1000 / kTrailLag);

  uniforms.tips = static_cast<uint32_t>(brush.tips);
  uniforms.top_level = brush.top_level;
  uniforms.atlas_size = atlas_size(brush.top_level, brush.tips);
  uniforms.tint_gain = brush.measures.gain;
  uniforms.sheet_cut = brush.sheet_cut;

  uniforms.from_picture = {
      from_picture(layer.reference.color), from_picture(layer.reference.size),
      from_picture(layer.reference.orientation) || layer.orientation.mode == OrientationMode::kEdges};
  uniforms.texel = 1 / static_cast<float>(reference_size(layer, shot.project.output.size()).y);
  if (goes_by_density(layer, body)) {
    uniforms.spacing =
        kPercent * std::sqrt(kAnchorsPerSpacing * layer.length * layer.width / (kPercent * layer.density));
  } else {
    const float usual_size = 1 + kPercent * (layer.jitter.size.from + layer.jitter.size.to) / 2;
    // Only a lone model buries strokes.
    const double area = shot.project.subjects.front().model->mesh.area * frame.body_scale * frame.body_scale;
    const auto strokes_per_area = static_cast<float>(layer.count / area);
    uniforms.paint_density = strokes_per_area * usual_size * usual_size * brush.measures.cover * uniforms.opacity;
  }
  return uniforms;
}

}  // namespace scumble
