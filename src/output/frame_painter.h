#pragma once

#include <optional>

#include "render/renderer.h"

namespace scumble {

// One picture of each frame: the painting, whose name is empty, or a pass for compositing.
struct Pass {
  std::string name;
  bool has_alpha = false;
  bool is_data = false;  // depths, normals and the like, which no colour conversion may touch
};

// The painting, and then those that the project's output asks for.
std::vector<Pass> passes_of(const Project& project);

// What a format can hold.
enum class Precision : uint8_t {
  kBytes,  // takes an Image
  kWords,  // takes a FloatImage from 0 to 1
  kFloats  // takes a FloatImage, with data in its own units
};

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
  // The shot gives the project, and the view to show.
  explicit FramePainter(Shot start) : start_(std::move(start)) {}

  // Does one tile or one moment of the work, so that its caller can cancel. Call it with the same request until it
  // gives the picture.
  std::optional<Picture> step(const FrameRequest& request);

  // Of the picture in hand, from 0 to 1.
  double share_done() const { return 0; }

 private:
  Shot start_;
  Renderer renderer_;
};

}  // namespace scumble
