#pragma once

#include "editor/editor.h"
#include "render/renderer.h"

namespace scumble {

// Shows the output's frame, as large as the current ImGui window allows, and turns the mouse into camera moves.
class Viewport {
 public:
  void draw(Editor& editor);

  // Whether it must be drawn again though nothing has changed.
  bool is_unfinished() const { return picture_ != nullptr && !renderer_.is_complete(); }

 private:
  void repaint(Editor& editor, glm::ivec2 size);

  Renderer renderer_;
  const gl::Texture* picture_ = nullptr;
  Shot painted_;
  glm::ivec2 painted_size_{0};
};

}  // namespace scumble
