#pragma once

#include "render/render_targets.h"

namespace scumble {

// The mean of several pictures, each shrunk by a whole factor: motion blur and supersampling.
// It averages in sRGB, as the paint blends, so that a file is as light as the preview.
class Exposure {
 public:
  void begin(glm::ivec2 size);
  void add(const gl::Texture& picture, int supersample, float weight);
  const gl::Texture& finish();

 private:
  Target sum_;
  gl::Program gather_{"fullscreen.vert", "gather.frag"};
  gl::Program straighten_{"fullscreen.vert", "straighten.frag"};
  gl::VertexArray no_vertices_;
};

}  // namespace scumble
