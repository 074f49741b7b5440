#pragma once

#include <memory>

#include "gl/texture.h"

namespace scumble {

// A brush, with the sheet that it cuts from if there is one, ready to paint with.
class GpuBrush {
 public:
  // Uploads whichever has changed.
  void update(const std::shared_ptr<const Image>& brush, const std::shared_ptr<const Image>& sheet);
  void bind() const;

  bool has_sheet() const { return sheet_.source != nullptr; }
  bool is_tinted() const { return brush_.tinted; }

  // The mean opacity of a stroke's quad.
  float cover() const { return brush_.cover * sheet_.cover; }

  // Brings the pictures' usual shade up to white, so that their streaks do not darken the paint as a whole.
  float tint_gain() const { return brush_.gain * sheet_.gain; }

 private:
  struct Picture {
    std::shared_ptr<const Image> source;
    gl::Texture texture;
    float cover = 1;
    float gain = 1;
    bool tinted = false;
  };

  static Picture measure(const std::shared_ptr<const Image>& image, gl::Texture texture);

  Picture brush_;
  Picture sheet_;
};

}  // namespace scumble
