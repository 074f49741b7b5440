#include "render/scene_picture.h"

#include <algorithm>
#include <cmath>

#include "shaders/shared.h"

namespace scumble {
namespace {

constexpr float kRowsAtLevelZero = 720;
constexpr size_t kSurroundingsLevel = 2;  // they have no sharp edges

glm::ivec2 level_size(size_t level, float aspect) {
  constexpr float kMostColumns = 8192;
  const float rows = std::min(kRowsAtLevelZero, kMostColumns / aspect) / static_cast<float>(1U << level);
  return glm::max(glm::round(glm::vec2(rows * aspect, rows)), 1.0F);
}

// Of a box round the origin, with its corners moved in view space. The whole picture if that reaches behind the eye.
template <class Move>
Bounds bounds_of(glm::vec3 half_extent, const gpu::FrameUniforms& frame, Move move) {
  Bounds bounds{glm::vec2(1), glm::vec2(0)};
  for (int k = 0; k < 8; ++k) {
    const glm::vec3 corner = half_extent * (2.0F * glm::vec3(k & 1, (k >> 1) & 1, k >> 2) - 1.0F);
    const glm::vec3 seen = move(glm::vec3(frame.view_from_body * glm::vec4(corner, 1)));
    if (-seen.z < frame.clear_depth) return {};
    const glm::vec2 uv = 0.5F + frame.focal * glm::vec2(seen.x / frame.aspect, -seen.y) / -seen.z;
    bounds = {glm::min(bounds.low, uv), glm::max(bounds.high, uv)};
  }
  return bounds;
}

}  // namespace

Bounds shadow_bounds(const Mesh& mesh, const gpu::FrameUniforms& frame) {
  constexpr float kLowestSun = 0.01F;  // its sine
  const float rise = glm::dot(frame.to_light, frame.up);
  if (rise < kLowestSun) return {};
  const float soft_edge = 2.5F * frame.shadow_softness + 0.02F;  // radii
  const Bounds bounds = bounds_of(mesh.half_extent() + soft_edge, frame, [&](glm::vec3 point) {
    return point - frame.to_light * (frame.eye_height + glm::dot(point, frame.up)) / rise;
  });
  const glm::vec2 texels = 2.0F / glm::vec2(level_size(kSurroundingsLevel, frame.aspect));
  return {bounds.low - texels, bounds.high + texels};
}

void ScenePicture::Level::begin(glm::ivec2 size) {
  if (framebuffer.size() != size) {
    framebuffer = {};
    color = gl::Texture("scene's colour", GL_RGBA8, size);
    region = gl::Texture("scene's regions", GL_RGBA16F, size);
    facts = gl::Texture("scene's facts", GL_RGBA16F, size);
    framebuffer = gl::Framebuffer({&color, &region, &facts});
  }
  framebuffer.bind();
  for (int picture = 0; picture < 3; ++picture) framebuffer.clear(picture, glm::vec4(0));
}

void ScenePicture::Level::bind() const {
  color.bind(gpu::kSceneColorUnit);
  region.bind(gpu::kSceneRegionUnit);
  facts.bind(gpu::kSceneFactsUnit);
}

ScenePicture::Surfaces::Surfaces(glm::ivec2 size)
    : colors("surfaces' colours", GL_RGBA8, size),
      normals("surfaces' normals", GL_RGBA8, size),
      pieces("surfaces' pieces", GL_R32UI, size),
      depth("surfaces' depth", GL_DEPTH_COMPONENT32F, size),
      without_pieces({&colors, &normals}, &depth),
      with_pieces({&colors, &normals, &pieces}, &depth) {
  pieces.set_filter(GL_NEAREST);
}

void ScenePicture::draw_surfaces(const GpuModel& model, glm::ivec2 size, Shaders& shaders,
                                 const gl::Features& features) {
  if (!surfaces_ || surfaces_->colors.size() != size) surfaces_ = std::make_unique<Surfaces>(size);
  const bool needs_pieces = features.contains("PICKED");
  const gl::Framebuffer& target = needs_pieces ? surfaces_->with_pieces : surfaces_->without_pieces;
  target.bind();
  for (int picture = 0; picture < 2; ++picture) target.clear(picture, glm::vec4(0));
  const glm::uvec4 no_piece(0);
  if (needs_pieces) glClearBufferuiv(GL_COLOR, 2, &no_piece.x);
  target.clear_depth(1);
  model.draw(shaders.scene_model.with(features));
}

void ScenePicture::shrink(size_t first, float aspect, Shaders& shaders) {
  sharpest_ = first;
  for (size_t level = first + 1; level < levels_.size(); ++level) {
    levels_[level - 1].bind();
    levels_[level].begin(level_size(level, aspect));
    shaders.draw_fullscreen(shaders.scene_shrink, levels_[level].framebuffer, bounds_);
  }
}

void ScenePicture::render_model(const GpuModel& model, glm::ivec2 size, const gpu::FrameUniforms& frame,
                                Shaders& shaders, const gl::Features& features) {
  bounds_ = bounds_of(model.source()->mesh.half_extent(), frame, std::identity());
  const float aspect = frame.aspect;
  draw_surfaces(model, size, shaders, features);
  surfaces_->colors.bind(gpu::kColorUnit);
  surfaces_->normals.bind(gpu::kOrientationUnit);
  surfaces_->depth.bind(gpu::kDepthUnit);
  surfaces_->depth.compare_depths(false);
  const auto light = [&](Level& level, glm::ivec2 lit_size) {
    gl::Features wanted = features;
    if (size.y > 2 * lit_size.y) wanted.insert("SPREAD_TAPS");
    level.begin(lit_size);
    shaders.draw_fullscreen(shaders.scene_light.with(wanted), level.framebuffer, bounds_);
  };
  if (features.contains("CRISP")) light(levels_[0], size);
  light(levels_[1], level_size(1, aspect));
  shrink(1, aspect, shaders);

  glBindTextureUnit(gpu::kDepthUnit, 0);
  surfaces_->depth.compare_depths();
  surfaces_->depth.bind(gpu::kSceneDepthUnit);
  surfaces_->pieces.bind(gpu::kScenePieceUnit);
}

void ScenePicture::render_surroundings(float aspect, Shaders& shaders, const gl::Features& features) {
  levels_[kSurroundingsLevel].begin(level_size(kSurroundingsLevel, aspect));
  shaders.draw_fullscreen(shaders.scene_surroundings.with(features));
  shrink(kSurroundingsLevel, aspect, shaders);
}

void ScenePicture::bind(float texel) const {
  const auto level = static_cast<size_t>(std::lround(std::log2(std::max(texel * kRowsAtLevelZero, 1.0F))));
  levels_[std::clamp(level, sharpest_, levels_.size() - 1)].bind();
}

}  // namespace scumble
