#include "render/scene_picture.h"

#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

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

// Of the boxes, widened by `margin`, with their corners moved in view space. The whole picture if they reach behind the
// eye.
template <class Move>
Bounds bounds_of(std::span<const ViewBox> boxes, float margin, const gpu::FrameUniforms& frame, Move move) {
  Bounds bounds{glm::vec2(1), glm::vec2(0)};
  for (const auto& [box, view_from_box] : boxes) {
    const float own_margin = margin / glm::length(view_from_box[0]);
    for (const glm::vec3 corner : Box{box.low - own_margin, box.high + own_margin}.corners()) {
      const glm::vec3 seen = move(moved(view_from_box, corner));
      if (-seen.z < frame.clear_depth) return {};
      const glm::vec2 uv = 0.5F + frame.focal * glm::vec2(seen.x / frame.aspect, -seen.y) /
                                      (frame.is_orthographic != 0 ? frame.pivot_depth : -seen.z);
      bounds = {glm::min(bounds.low, uv), glm::max(bounds.high, uv)};
    }
  }
  return bounds;
}

// Beyond this, more pixels tell the strokes nothing new.
glm::ivec2 survey_size(glm::ivec2 whole) {
  constexpr glm::vec2 kLargest{8192, 2160};
  return glm::max(glm::round(glm::vec2(whole) * std::min(glm::compMin(kLargest / glm::vec2(whole)), 1.0F)), 1.0F);
}

// How far a shadow may spread, in radii.
float soft_edge_of(const gpu::FrameUniforms& frame) {
  return 2.5F * frame.shadow_softness + 0.02F * frame.shadow_radius;
}

}  // namespace

Bounds picture_bounds(std::span<const ViewBox> boxes, const gpu::FrameUniforms& frame) {
  return bounds_of(boxes, 0, frame, std::identity());
}

Bounds shadow_map_bounds(std::span<const ViewBox> boxes, const gpu::FrameUniforms& frame) {
  Box on_map;
  for (const auto& [box, view_from_box] : boxes) {
    for (const glm::vec3 corner : box.corners()) on_map.add(moved(frame.shadow_from_view * view_from_box, corner));
  }
  const float margin = soft_edge_of(frame) * glm::length(frame.shadow_from_view[0]);
  return {on_map.low - margin, on_map.high + margin};
}

Bounds shadow_bounds(std::span<const ViewBox> boxes, const gpu::FrameUniforms& frame) {
  constexpr float kLowestSun = 0.01F;  // its sine
  const float rise = glm::dot(frame.to_light, frame.up);
  if (rise < kLowestSun) return {};
  const Bounds bounds = bounds_of(boxes, soft_edge_of(frame), frame, [&](glm::vec3 point) {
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

void ScenePicture::Surfaces::draw(const DrawModels& models, glm::ivec2 size, Shaders& shaders,
                                  const gl::Features& features) {
  const auto wanted = [&](gl::Texture& texture, const char* label, GLenum format, bool is_needed = true) {
    if (is_needed && texture.size() != size) texture = gl::Texture(label, format, size);
    return is_needed ? &texture : nullptr;
  };
  const bool needs_pieces = features.contains("PICKED");
  const bool needs_poses = features.contains("POSES_DRAWN");
  // Eight bits would fray the edge of a crisp band of tone.
  const GLenum format = features.contains("CRISP") ? GL_RGBA16 : GL_RGBA8;
  if (std::exchange(normals_format, format) != format) normals = {};
  const gl::Framebuffer target(
      {wanted(colors, "surfaces' colours", GL_RGBA8), wanted(normals, "surfaces' normals", format),
       wanted(pieces, "surfaces' pieces", GL_R32UI, needs_pieces),
       wanted(occlusion, "surfaces' occlusion", GL_R8, features.contains("OCCLUSION_DRAWN")),
       wanted(rests, "surfaces' rest pose", GL_RGBA32F, needs_poses),
       wanted(turns, "surfaces' turns", GL_RGBA16F, needs_poses),
       wanted(paintings, "surfaces' paintings", GL_RGBA8, features.contains("PAINTINGS"))},
      wanted(depth, "surfaces' depth", GL_DEPTH_COMPONENT32F));
  target.bind();
  for (const int picture : {0, 1, 3, 6}) target.clear(picture, glm::vec4(0));
  if (needs_poses) {
    for (const int picture : {4, 5}) target.clear(picture, {0, 0, 0, 1});
  }
  if (needs_pieces) {
    const glm::uvec4 no_piece(0);
    pieces.set_filter(GL_NEAREST);
    glClearBufferuiv(GL_COLOR, 2, &no_piece.x);
  }
  target.clear_depth(1);
  depth.compare_depths();
  models(shaders.scene_model, features);
}

void ScenePicture::Surfaces::read(const std::function<void()>& draw) const {
  colors.bind(gpu::kColorUnit);
  normals.bind(gpu::kOrientationUnit);
  occlusion.bind(gpu::kSizeUnit);
  rests.bind(gpu::kSurfaceRestUnit);
  turns.bind(gpu::kSurfaceTurnUnit);
  paintings.bind(gpu::kSurfacePaintingUnit);
  depth.bind(gpu::kDepthUnit);
  depth.compare_depths(false);
  draw();
  glBindTextureUnit(gpu::kDepthUnit, 0);
  depth.compare_depths();
}

void ScenePicture::Surfaces::light(Level& level, glm::ivec2 size, const Bounds& bounds, Shaders& shaders,
                                   const gl::Features& features) const {
  gl::Program& program = shaders.scene_light.with(features);
  program.set("taps", colors.size().y > 2 * size.y ? 4U : 1U);
  level.begin(size);
  read([&] { shaders.draw_fullscreen(program, level.framebuffer, bounds); });
}

void ScenePicture::shrink(size_t first, float aspect, Shaders& shaders) {
  sharpest_ = first;
  blended_level_ = 0;
  shaders.scene_shrink.set("spread", 0.4F);
  shaders.scene_shrink.set("share", 1.0F);
  for (size_t level = first + 1; level < levels_.size(); ++level) {
    levels_[level - 1].bind();
    levels_[level].begin(level_size(level, aspect));
    shaders.draw_fullscreen(shaders.scene_shrink, levels_[level].framebuffer, bounds_);
  }
}

void ScenePicture::render_models(const DrawModels& draw, std::span<const ViewBox> boxes, const Tile& tile,
                                 const gpu::FrameUniforms& frame, Shaders& shaders, const gl::Features& features,
                                 bool is_draft) {
  bounds_ = picture_bounds(boxes, frame);
  surfaces_.draw(draw, tile.size, shaders, features);
  if (features.contains("CRISP")) surfaces_.light(levels_[0], tile.size, tile.own(bounds_), shaders, features);

  // Every tile must get the same strokes, so they are shaped by a picture of the whole.
  if (!tile.is_whole()) survey_.draw(draw, survey_size(tile.whole), shaders, untiled(features));
  const Surfaces& whole = tile.is_whole() ? surfaces_ : survey_;
  const size_t first = is_draft ? 2 : 1;
  whole.light(levels_[first], level_size(first, frame.aspect), bounds_, shaders, untiled(features));
  shrink(first, frame.aspect, shaders);

  whole.depth.bind(gpu::kSurveyDepthUnit);
  surfaces_.depth.bind(gpu::kSceneDepthUnit);
  surfaces_.pieces.bind(gpu::kScenePieceUnit);
}

void ScenePicture::render_surroundings(float aspect, Shaders& shaders, const gl::Features& features, bool is_draft) {
  const size_t first = kSurroundingsLevel + (is_draft ? 1 : 0);
  levels_[first].begin(level_size(first, aspect));
  shaders.draw_fullscreen(shaders.scene_surroundings.with(untiled(features)));
  shrink(first, aspect, shaders);
}

float ScenePicture::level_for(float texel, float enlarged) const {
  const float level = std::round(std::log2(std::max(texel * kRowsAtLevelZero, 1.0F))) + std::log2(enlarged);
  return std::clamp(level, static_cast<float>(sharpest_), static_cast<float>(levels_.size() - 1));
}

void ScenePicture::bind(float texel) const { levels_.at(static_cast<size_t>(level_for(texel, 1))).bind(); }

void ScenePicture::bind_enlarged(float texel, float enlarged, Shaders& shaders) {
  const float level = level_for(texel, enlarged);
  const auto finer = static_cast<size_t>(level);
  const float coarse_share = level - static_cast<float>(finer);
  if (coarse_share > 0 && level != blended_level_) {
    blends_.at(finer).begin(levels_.at(finer).framebuffer.size());
    shaders.scene_shrink.set("spread", 0.0F);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (const size_t source : {finer, finer + 1}) {
      levels_.at(source).bind();
      shaders.scene_shrink.set("share", source == finer ? 1 - coarse_share : coarse_share);
      shaders.draw_fullscreen(shaders.scene_shrink, blends_.at(finer).framebuffer, bounds_);
    }
    glDisable(GL_BLEND);
    blended_level_ = level;
  }
  (coarse_share > 0 ? blends_.at(finer) : levels_.at(finer)).bind();
}

}  // namespace scumble
