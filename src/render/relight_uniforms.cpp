#include "render/relight_uniforms.h"

#include <glm/gtc/constants.hpp>

#include "project/camera.h"
#include "project/paintings.h"
#include "project/relief.h"

namespace scumble {
namespace {

static_assert(kMostPolylinePoints == gpu::kFresnelPoints);

void add_lights(gpu::RelightUniforms& uniforms, const Project& project) {
  const glm::mat3 axes = has_relief(project) ? glm::transpose(view_axes_from_model(project.camera)) : glm::mat3(1);
  for (int k = 0; k < static_cast<int>(kLightPaths.size()); ++k) {
    const Light& light = light_of(project, k);
    uniforms.to_lights[k] = {axes * light_in_view(light, project.camera), 0};
    uniforms.light_colors[k] = {kPercent * light.strength * light.color.unit(), 0};
    if (k == 0 || is_on(light)) uniforms.lights = k + 1;
  }
}

void add_blend(gpu::RelightUniforms& uniforms, const Project& project) {
  constexpr float kNarrowest = 0.01F;
  const Relight& relight = project.relight;
  const float width = relight.range.to - relight.range.from;
  const float gain = 1 / (kPercent * (std::abs(width) < kNarrowest ? kNarrowest : width));
  uniforms.range = {gain, -gain * kPercent * relight.range.from};
  uniforms.wrap = relight.falloff == Falloff::kHalfLambert ? 1 : 0;
  uniforms.own_light = kOwnLight;
  uniforms.shade = relight.shade.unit();
  uniforms.time = kPercent * relight.time;
  uniforms.paintings = static_cast<float>(control_recipes(project).size());
  uniforms.band_softness = relight.basis == Basis::kStepped ? kPercent * relight.band_softness : 1;
}

void add_shape(gpu::RelightUniforms& uniforms, const Project& project, const Levels& levels) {
  const Relief& relief = project.relief;
  const float depth = relief.scale * levels.depth;
  uniforms.extent = relief_extent(project);
  uniforms.lean =
      relief.normals.image ? relief.scale * glm::vec2(1, relief.flip_green ? -1 : 1) : lean_of_depth(relief);
  uniforms.rise = relief.invert ? glm::vec2(depth, -depth) : glm::vec2(0, depth);
  uniforms.sink = std::min(depth, kUsualDepth);  // any deeper, and strokes would take its slopes for edges
  const bool looks_like_sky = relief.invert ? levels.is_highest_sky : levels.is_lowest_sky;
  const bool has_sky = relief.farthest == Farthest::kAuto ? looks_like_sky : relief.farthest == Farthest::kSky;
  uniforms.sky = has_sky ? kSkyLevels * depth : -1;
  uniforms.shadows = kPercent * relief.shadows;
  uniforms.scatter = kPercent * relief.scatter;
  uniforms.glow = glm::smoothstep(kLeastGlowingScatter, 3 * kLeastGlowingScatter, relief.scatter);
  if (relief.contours > 0)
    uniforms.contours = glm::vec2(levels.lowest, levels.highest - levels.lowest) / relief.contours;
}

void add_glass(gpu::RelightUniforms& uniforms, const Shot& shot) {
  constexpr double kRipplePeriod = 5;  // seconds, as nearly as goes into the clip
  constexpr float kNarrowest = 1e-4F;
  const Relief& relief = shot.project.relief;
  const std::vector<glm::vec2>& points = relief.fresnel.points;
  for (size_t k = 0; k + 1 < points.size(); ++k) {
    const glm::vec2 start = kPercent * points[k];
    const float width = std::max(kPercent * points[k + 1].x - start.x, kNarrowest);
    uniforms.fresnel[k] = {start.x, start.x + width, (kPercent * points[k + 1].y - start.y) / width, 0};
  }
  uniforms.fresnel[0].w = kPercent * points.front().y;
  uniforms.clear = kPercent * glm::vec2(relief.clear.from, relief.clear.to);
  uniforms.bend = std::log2(relief.index);
  uniforms.thickness = kPercent * relief.thickness;
  uniforms.reflection = kPercent * relief.reflection;
  uniforms.mirror = water_line(relief).value_or(0);
  uniforms.gloss = kPercent * relief.gloss;
  uniforms.shine = kPercent * relief.shine;
  uniforms.ripples = kPercent * relief.ripples;
  const double length = clip_length(shot.project) / double{shot.project.output.fps};
  const double turns = (shot.seconds + shot.lag) / length * std::max(std::round(length / kRipplePeriod), 1.0);
  uniforms.ripple_turn = static_cast<float>(glm::two_pi<double>() * glm::fract(turns));
}

}  // namespace

glm::vec2 lean_of_depth(const Relief& relief) { return glm::vec2(relief.invert ? -relief.scale : relief.scale); }

gpu::RelightUniforms relight_uniforms(const Shot& shot, const Levels& levels) {
  gpu::RelightUniforms uniforms{};
  add_lights(uniforms, shot.project);
  add_blend(uniforms, shot.project);
  add_shape(uniforms, shot.project, levels);
  add_glass(uniforms, shot);
  return uniforms;
}

}  // namespace scumble
