#pragma once

#include "render/paint_context.h"
#include "render/render_targets.h"

namespace scumble {

// Draws an outline layer round all the models at once: their envelopes, and the lines found in the scene's pictures.
class OutlinePainter {
 public:
  void paint(const Coat& coat, Tools& tools);

 private:
  void draw_envelopes(const Coat& coat, Shaders& shaders);
  void find_lines(const Coat& coat, int stride, float reach, Tools& tools);

  SampledTarget samples_;
  Target envelopes_;
  std::array<Target, 3> borders_;  // as found, smoothed, and blurred sideways
};

}  // namespace scumble
