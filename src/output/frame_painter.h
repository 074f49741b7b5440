#pragma once

#include <optional>

#include "render/exposure.h"
#include "render/renderer.h"

namespace scumble {

// One picture of each frame: the painting, whose name is empty, or a pass for compositing.
struct Pass {
  std::string name;
  bool has_alpha = false;
  bool is_data = false;  // depths, normals and the like, which no colour conversion may touch
  View view = View::kPainting;
  size_t layer = 0;
};

// What the shot shows, and then the passes that its project's output asks for.
std::vector<Pass> passes_of(const Shot& shot);

struct FrameRequest {
  int frame = 0;
  Pass pass;
  glm::ivec2 size;
  Precision precision = Precision::kBytes;
  RenderOptions options;
};

// Paints the frames of a clip as files take them, with supersampling and motion blur, and in tiles if they are large.
class FramePainter {
 public:
  // Every driver's textures may be twice this, which leaves room for a tile's margin.
  static constexpr int kLargestWhole = 8192;

  // A picture is painted in tiles if a side, when supersampled, is over `largest_whole`.
  explicit FramePainter(Shot start, int largest_whole = kLargestWhole)
      : start_(std::move(start)), largest_whole_(largest_whole) {}

  // Does one tile or one moment of the work, so that its caller can cancel. Call it with the same request until it
  // gives the picture.
  std::optional<Picture> step(const FrameRequest& request);

  // Of the picture in hand, from 0 to 1.
  double share_done() const { return static_cast<double>(next_step_) / steps_; }

 private:
  Shot start_;
  int largest_whole_;
  Renderer renderer_;
  Exposure exposure_;
  Picture picture_;
  int next_step_ = 0;
  int steps_ = 1;
};

}  // namespace scumble
