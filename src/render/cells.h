#pragma once

#include "render/render_targets.h"

namespace scumble {

// Keeps a dear pass to those squares of the picture in which it has work. A branch would not do: a software driver runs
// every line of a shader for every pixel.
class Cells {
 public:
  // For a target of that size, with no cell marked.
  void begin(glm::ivec2 size);

  // Marks the part of each cell in which those channels of the picture are not all zero. It may be of any size.
  void mark(const gl::Texture& picture, glm::vec4 channels, Shaders& shaders) const;

  // Over what is marked, and all that lies within `reach` pixels of it. The program's first stage is cells.vert.
  void draw(gl::Program& program, float reach) const;

 private:
  Target marks_;
  int side_ = 1;        // pixels
  glm::vec2 share_{1};  // of the picture, for a cell
  gl::Buffer corners_;
  gl::VertexArray vertex_array_;
};

inline constexpr glm::vec4 kRedAndGreen{1, 1, 0, 0};
inline constexpr glm::vec4 kAlpha{0, 0, 0, 1};

}  // namespace scumble
