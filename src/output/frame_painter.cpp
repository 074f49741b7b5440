#include "output/frame_painter.h"

#include <algorithm>

namespace scumble {

std::vector<Pass> passes_of(const Project& project) { return {{"", project.output.transparent}}; }

std::optional<Picture> FramePainter::step(const FrameRequest& request) {
  Shot shot = shot_at(start_, request.frame);
  shot.project.output.width = request.size.x;
  shot.project.output.height = request.size.y;
  Image picture = renderer_.render(shot, request.size, request.options).read();
  end_pass(request.options.stats, "read_back");
  if (request.precision == Precision::kBytes) return picture;
  FloatImage deep(picture.size);
  std::ranges::transform(picture.pixels, deep.pixels.begin(), [](Pixel pixel) { return glm::vec4(pixel) / 255.0F; });
  return deep;
}

}  // namespace scumble
