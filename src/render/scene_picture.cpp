#include "render/scene_picture.h"

#include <algorithm>
#include <cmath>

#include "shaders/shared.h"

namespace scumble {
namespace {

constexpr float kRowsAtLevelZero = 720;
constexpr size_t kSurroundingsLevel = 2;  // they have no sharp edges

}  // namespace

ScenePicture::Level::Level(glm::ivec2 size, const gl::Texture* pieces, const gl::Texture* depth)
    : color("scene's colour", GL_RGBA8, size),
      region("scene's regions", GL_RGBA8, size),
      facts("scene's facts", GL_RGBA16F, size),
      framebuffer(depth != nullptr ? gl::Framebuffer({&color, &region, &facts, pieces}, depth)
                                   : gl::Framebuffer({&color, &region, &facts})) {}

void ScenePicture::Level::bind() const {
  color.bind(gpu::kSceneColorUnit);
  region.bind(gpu::kSceneRegionUnit);
  facts.bind(gpu::kSceneFactsUnit);
}

void ScenePicture::resize(size_t level, float aspect) {
  constexpr float kMostColumns = 8192;
  const float rows = std::min(kRowsAtLevelZero, kMostColumns / aspect) / static_cast<float>(1U << level);
  const glm::ivec2 size = glm::ceil(glm::vec2(rows * aspect, rows));
  if (levels_[level].color.size() != size) levels_[level] = Level(size, nullptr, nullptr);
}

void ScenePicture::shrink(size_t first, float aspect, Shaders& shaders) {
  sharpest_ = first;
  for (size_t level = first + 1; level < levels_.size(); ++level) {
    resize(level, aspect);
    levels_[level - 1].bind();
    levels_[level].framebuffer.bind();
    shaders.draw_fullscreen(shaders.scene_shrink);
  }
}

void ScenePicture::render_model(const GpuModel& model, glm::ivec2 size, float aspect, Shaders& shaders,
                                const gl::Features& features) {
  if (levels_[0].color.size() != size) {
    levels_[0] = {};
    depth_ = gl::Texture("scene's depth", GL_DEPTH_COMPONENT32F, size);
    depth_.compare_depths();
    pieces_ = gl::Texture("scene's pieces", GL_R32UI, size);
    pieces_.set_filter(GL_NEAREST);
    levels_[0] = Level(size, &pieces_, &depth_);
  }
  const gl::Framebuffer& target = levels_[0].framebuffer;
  target.bind();
  for (int picture = 0; picture < 3; ++picture) target.clear(picture, glm::vec4(0));
  const glm::uvec4 no_piece(0);
  glClearBufferuiv(GL_COLOR, 3, &no_piece.x);
  target.clear_depth(1);
  model.draw(shaders.scene_model.with(features));
  shrink(0, aspect, shaders);
  depth_.bind(gpu::kSceneDepthUnit);
  pieces_.bind(gpu::kScenePieceUnit);
}

void ScenePicture::render_surroundings(float aspect, Shaders& shaders, const gl::Features& features) {
  resize(kSurroundingsLevel, aspect);
  levels_[kSurroundingsLevel].framebuffer.bind();
  shaders.draw_fullscreen(shaders.scene_surroundings.with(features));
  shrink(kSurroundingsLevel, aspect, shaders);
}

void ScenePicture::bind(float texel) const {
  const auto level = static_cast<size_t>(std::lround(std::log2(std::max(texel * kRowsAtLevelZero, 1.0F))));
  levels_[std::clamp(level, sharpest_, levels_.size() - 1)].bind();
}

}  // namespace scumble
