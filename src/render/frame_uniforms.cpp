#include "render/frame_uniforms.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtx/component_wise.hpp>
#include <glm/gtx/quaternion.hpp>

#include <algorithm>

#include "core/oklab.h"
#include "geometry/box.h"
#include "project/camera.h"

namespace scumble {
namespace {

static_assert(kMostRampStops == gpu::kRampStops && kMostPaletteColors == gpu::kPaletteColors);
static_assert(Body{gpu::kBackdropBody} == Body::kBackdrop && Body{gpu::kGroundBody} == Body::kGround &&
              Body{gpu::kModelBody} == Body::kModel);

// The step in Oklab that sets the model off against a colour: toward its complement, and lighter behind a dark model
// or darker behind a light one.
glm::vec3 step_away(glm::vec3 model_color, Color around) {
  constexpr float kComplement = 0.36F;
  constexpr glm::vec3 kWarmth{0, 0.05F, 0.15F};  // paint is lightened with a warm white
  constexpr float kLightnessGap = 0.27F;
  constexpr float kMiddle = 0.565F;
  const glm::vec3 model = oklab_from_srgb(model_color) * glm::vec3(0.88F, 1, 1);  // shading darkens it
  const float gap = oklab_from_srgb(around.unit()).x - model.x;
  const float lighter = std::max(kLightnessGap - gap, 0.0F);
  const float darker = -std::max(kLightnessGap + gap, 0.0F);
  const float lightening = glm::mix(lighter, darker, glm::smoothstep(kMiddle - 0.01F, kMiddle + 0.01F, model.x));
  return glm::vec3(lightening, -kComplement * model.y, -kComplement * model.z) + std::max(lightening, 0.0F) * kWarmth;
}

// The map is turned with the stage and not the camera, so that a light that is fixed to the world casts one shadow.
glm::mat4 shadow_from_stage(glm::vec3 to_light, const Figures& figures) {
  constexpr float kMapReach = 1.08F;  // radii, which leaves the map a clear border
  const glm::mat4 facing = glm::mat4_cast(glm::rotation(to_light, glm::vec3(0, 0, -1)));
  const float side = 2 * kMapReach * figures.radius;
  // It follows the figures by whole texels, so that the edges of shadows do not crawl.
  const glm::vec3 middle =
      glm::round(moved(facing, figures.center) / side * float{kShadowMapSide}) / float{kShadowMapSide};
  return glm::scale(glm::translate(glm::mat4(1), 0.5F - middle), glm::vec3(1 / side)) * facing;
}

void add_camera(gpu::FrameUniforms& frame, const Project& project, const Staging& staging, float reach) {
  const float depth_reach = 1.01F * reach;  // with room for rounding
  const Camera& camera = staging.now.camera;
  const glm::mat4 view = staging.now.view_from_stage();
  const float center_depth = -view[3].z;
  const glm::vec3 up = up_direction(camera.up);
  frame.stage_from_view = glm::inverse(view);
  frame.up = glm::mat3(view) * up;
  frame.focal = focal_length(camera);
  frame.aspect = static_cast<float>(project.output.width) / static_cast<float>(project.output.height);
  frame.earlier_focal = focal_length(staging.earlier.camera);
  if (camera.orthographic) frame.earlier_focal *= camera.distance / staging.earlier.camera.distance;
  frame.is_orthographic = camera.orthographic ? 1 : 0;
  frame.setback = staging.now.setback;
  frame.ground_reach = staging.ground_reach;
  frame.file_units = staging.file_units;
  frame.pivot_depth = std::max(camera.distance, 0.001F);
  frame.clear_depth = 0.04F * std::min(frame.pivot_depth, 1.0F);
  frame.near_depth = std::max(center_depth - depth_reach, frame.clear_depth / 2);
  frame.far_depth = std::max(center_depth, frame.near_depth) + depth_reach;
  frame.eye_height = glm::dot(eye_position(camera), up) + frame.setback * frame.up.z - staging.ground_level;
  frame.focus_strength = kPercent * project.focus.strength;
}

void add_light(gpu::FrameUniforms& frame, const Project& project, const Figures& figures) {
  const Shading& shading = project.style.shading;
  frame.to_light = light_in_view(project.light, project.camera);
  frame.shadow_from_view =
      shadow_from_stage(glm::normalize(glm::mat3(frame.stage_from_view) * frame.to_light), figures) *
      frame.stage_from_view;
  frame.shadow_radius = figures.radius;
  frame.figure_size = figures.size;
  copy_ramp(shading.ramp, frame.ramp, &Color::unit);
  frame.contrast = shading.contrast;
  frame.bare_color = shading.bare.unit();
  frame.ambient = kPercent * shading.ambient;
  frame.shadows = kPercent * shading.shadows;
  frame.shadow_softness = kPercent * shading.shadow_softness * figures.size;
  frame.occlusion = kPercent * shading.occlusion;
  frame.reflection = kPercent * shading.reflection;
  frame.lift = kPercent * shading.lift;
  frame.mellow = kPercent * shading.mellow;
  frame.highlight = kPercent * shading.highlight;
  frame.highlight_edge = std::cos(glm::radians(shading.highlight_size));
  if (!shading.palette.image) return;
  frame.palette_strength = kPercent * shading.palette_strength;
  for (const Pixel color : shading.palette.image->pixels)
    frame.palette[frame.palette_colors++] = glm::vec4(color) / 255.0F;
}

void add_surroundings(gpu::FrameUniforms& frame, const Project& project, glm::vec3 model_color) {
  const Style& style = project.style;
  const float harmony = kPercent * style.backdrop.harmony;
  const auto moved = [](Color color, glm::vec3 step) { return srgb_from_oklab(oklab_from_srgb(color.unit()) + step); };
  // About as light.glsl lifts it.
  const glm::vec3 lifted =
      model_color * std::pow(glm::compMax(model_color) + 0.02F, -0.65F * kPercent * style.shading.lift);
  const glm::vec3 sky_step = harmony * step_away(lifted, style.backdrop.sky.at(40));
  const auto suited = [&](Color color) { return moved(color, sky_step); };
  copy_ramp(style.backdrop.sky, frame.sky, suited);
  frame.cloud_color = suited(style.backdrop.cloud);
  frame.clouds = kPercent * style.backdrop.clouds;
  frame.hill_color = suited(style.backdrop.hill);
  frame.hills = glm::radians(style.backdrop.hills);
  frame.vignette = kPercent * style.backdrop.vignette;
  frame.ground_color = moved(style.ground.color, glm::vec3(0.15F, 0.7F, 0.5F) * sky_step);
  frame.ground_fade = kPercent * style.ground.fade;
}

}  // namespace

gpu::FrameUniforms frame_uniforms(const Project& project, const Staging& staging, const Tile& tile,
                                  const Figures& figures) {
  gpu::FrameUniforms frame{};
  frame.tile = {tile.scale(), tile.offset()};
  frame.pixel = 1 / static_cast<float>(tile.whole.y);
  add_camera(frame, project, staging, figures.reach);
  add_light(frame, project, figures);
  add_surroundings(frame, project, figures.color);
  frame.looseness = kPercent * project.style.edges.looseness;
  frame.lost = kPercent * project.style.edges.lost;
  frame.canvas_color = project.style.canvas.color.unit();
  frame.paper_relief = kPercent * project.style.canvas.relief;
  return frame;
}

gpu::FrameUniforms for_body(gpu::FrameUniforms frame, const Project& project, const Staging& staging, Body body,
                            size_t subject) {
  frame.body = static_cast<uint32_t>(body);
  frame.view_from_body = view_from_body(staging, staging.now, body, subject);
  frame.earlier_from_body = view_from_body(staging, staging.earlier, body, subject);
  const Stance& stance = staging.now.stances[subject];
  frame.body_scale = glm::length(body == Body::kModel ? stance.scene_from_model[0] : frame.view_from_body[0]);
  frame.body_reach = 1;

  // The focus is bound to the first model's rest pose. On all else, its radius is a share of the whole stage.
  const bool is_first = body == Body::kModel && subject == 0;
  const glm::vec3 seen = moved(view_from_body(staging, staging.now, Body::kModel, 0), project.focus.point);
  frame.focus_point = is_first ? project.focus.point : moved(glm::inverse(frame.view_from_body), seen);
  frame.focus_radius = project.focus.radius / (is_first ? 1 : frame.body_scale);
  return frame;
}

}  // namespace scumble
