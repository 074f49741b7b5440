#include "render/uniforms.h"

#include <glm/trigonometric.hpp>

#include <algorithm>

#include "geometry/normals.h"
#include "project/camera.h"
#include "render/reference_pictures.h"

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
              number(OrientationMode::kFixed) == gpu::kFixedDirection);

constexpr float kPercent = 0.01F;

glm::vec2 scaled(Range range, float factor) { return factor * glm::vec2(range.from, range.to); }

glm::vec2 size_range(float size, SizeDriver driver, Range range) {
  return size * kPercent * (driver == SizeDriver::kNone ? glm::vec2(1) : scaled(range, kPercent));
}

uint32_t flags_of(const ScatterLayer& layer) {
  return (layer.jitter.mirror ? gpu::kMirrorFlag : 0) | (layer.back_faces == BackFaces::kFade ? gpu::kFadeFlag : 0) |
         (layer.size.map.image ? gpu::kSizeMapFlag : 0);
}

uint32_t orientation_of(const Orientation& orientation) {
  return orientation.mode == OrientationMode::kMap && !orientation.map.image ? gpu::kAlongU : number(orientation.mode);
}

// Modes that follow UVs use the up axis where a mesh has none.
glm::vec3 axis_of(const Orientation& orientation, const Camera& camera) {
  const glm::vec3 chosen = unit_or_zero(orientation.axis);
  if (orientation.mode == OrientationMode::kAxis && chosen != glm::vec3(0)) return chosen;
  return camera.up == UpAxis::kZ ? glm::vec3(0, 0, 1) : glm::vec3(0, 1, 0);
}

}  // namespace

gpu::FrameUniforms frame_uniforms(const Project& project, glm::ivec2 size) {
  constexpr float kModelReach = 1.01F;  // the unit sphere, and room for rounding
  const Camera& camera = project.camera;
  const glm::mat4 view = view_from_model(camera);
  const float center_depth = -view[3].z;
  const float clear_depth = 0.04F * std::clamp(camera.distance, 0.001F, 1.0F);
  const float near_depth = std::max(center_depth - kModelReach, clear_depth / 2);
  const Shading& shading = project.style.shading;
  return {.view_from_model = view,
          .to_light = light_in_view(project.light, camera),
          .contrast = shading.contrast,
          .light_color = shading.light.unit(),
          .focal = focal_length(camera),
          .shadow_color = shading.shadow.unit(),
          .aspect = static_cast<float>(project.output.width) / static_cast<float>(project.output.height),
          .bare_color = shading.bare.unit(),
          .pixel = 1 / static_cast<float>(size.y),
          .near_depth = near_depth,
          .far_depth = std::max(center_depth, near_depth) + kModelReach,
          .clear_depth = clear_depth};
}

gpu::LayerUniforms layer_uniforms(const Shot& shot, const ScatterLayer& layer, const GpuBrush& brush, size_t count) {
  const Project& project = shot.project;
  const Jitter& jitter = layer.jitter;
  const auto from_picture = [](AttributeSource source) { return source == AttributeSource::kPicture; };
  const float usual_size = 1 + kPercent * (jitter.size.from + jitter.size.to) / 2;
  const auto strokes_per_area = static_cast<float>(static_cast<double>(count) / project.subject.model->mesh.area);
  return {
      .size_ranges = {size_range(layer.length, layer.size.length_by, layer.size.length_range),
                      size_range(layer.width, layer.size.width_by, layer.size.width_range)},
      .axis = view_axes_from_model(project.camera) * axis_of(layer.orientation, project.camera),
      .orientation = orientation_of(layer.orientation),
      .jitter_angle = scaled(jitter.angle, glm::radians(1.0F)),
      .jitter_size = scaled(jitter.size, kPercent),
      .jitter_position = scaled(jitter.position, kPercent),
      .jitter_hue = scaled(jitter.hue, 1.0F / 360),
      .jitter_saturation = scaled(jitter.saturation, kPercent),
      .jitter_value = scaled(jitter.value, kPercent),
      .from_picture = {from_picture(layer.reference.color), from_picture(layer.reference.size),
                       from_picture(layer.reference.orientation) || layer.orientation.mode == OrientationMode::kEdges},
      .boil_round = static_cast<uint32_t>(jitter.boil > 0 ? shot.frame / jitter.boil : 0),
      .length_by = number(layer.size.length_by),
      .width_by = number(layer.size.width_by),
      .flags = flags_of(layer),
      .count = static_cast<uint32_t>(count),
      .angle = glm::radians(layer.orientation.angle),
      .edge_threshold = layer.orientation.threshold,  // percent over a percent of the height
      .opacity = kPercent * layer.opacity,
      .perspective = kPercent * layer.perspective,
      .paint_density = strokes_per_area * usual_size * usual_size * brush.cover() * kPercent * layer.opacity,
      .texel = 1 / static_cast<float>(reference_size(layer, project.output.size()).y),
      .tint_gain = brush.tint_gain(),
      .sheet_cut = kPercent * layer.sheet_cut};
}

}  // namespace scumble
