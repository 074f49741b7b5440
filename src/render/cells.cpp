#include "render/cells.h"

#include <glm/gtx/component_wise.hpp>

#include <cmath>

#include "shaders/shared.h"

namespace scumble {

void Cells::begin(glm::ivec2 size) {
  constexpr int kLeastSide = 16;
  constexpr int kMostAcross = 128;
  side_ = kLeastSide * (1 + (glm::compMax(size) - 1) / (kLeastSide * kMostAcross));
  share_ = static_cast<float>(side_) / glm::vec2(size);
  marks_.resize("cells' marks", GL_RGBA8, (size + side_ - 1) / side_);
  marks_.framebuffer.clear(0, glm::vec4(0));
  if (corners_.id() != 0) return;
  std::vector<uint32_t> corners;
  for (uint32_t first = 0; first < 4 * kMostAcross * kMostAcross; first += 4) {
    for (const uint32_t corner : {0, 1, 2, 2, 1, 3}) corners.push_back(first + corner);
  }
  corners_ = gl::Buffer("cells' corners", std::span<const uint32_t>(corners));
}

// A bilinear tap sees four texels. They reach just past the cell, for passes that look at a pixel's neighbours.
void Cells::mark(const gl::Texture& picture, glm::vec4 channels, Shaders& shaders) const {
  const float taps = std::ceil(glm::compMax(share_ * glm::vec2(picture.size())) / 2) + 1;
  shaders.mark_cells.set("cell", {share_, taps, 0});
  shaders.mark_cells.set("channels", channels);
  picture.bind(gpu::kWetUnit);
  marks_.framebuffer.bind();
  glEnable(GL_BLEND);
  glBlendEquation(GL_MAX);
  shaders.draw_fullscreen(shaders.mark_cells);
  glBlendEquation(GL_FUNC_ADD);
  glDisable(GL_BLEND);
}

void Cells::draw(gl::Program& program, float reach) const {
  program.set("cell", {share_, reach / static_cast<float>(side_), 0});
  program.use();
  marks_.texture.bind(gpu::kCellUnit);
  vertex_array_.bind(corners_);
  glDrawElements(GL_TRIANGLES, 6 * glm::compMul(marks_.texture.size()), GL_UNSIGNED_INT, nullptr);
}

}  // namespace scumble
