#pragma once

#include <functional>

#include "output/encoder_thread.h"
#include "render/renderer.h"

namespace scumble {

// What to paint, and where to put it. A still is a clip of one frame.
struct ClipPlan {
  OutputPath output;
  Output settings;
  int first_frame = 0;
  int frame_count = 1;
  std::function<Shot(int frame)> shot_for;
  bool cull = true;
  bool measure = false;
};

// Throws UsageError if the format cannot hold what the settings ask for.
void check_format(const OutputPath& output, const Output& settings);

// H.264 needs even sides, so odd ones are rounded up.
glm::ivec2 encoded_size(const OutputPath& output, const Output& settings);

// Paints a clip a frame at a time, so that its caller can show progress in between. Destroying it early cancels it,
// and leaves whatever file was there before. It replaces files without asking.
class ClipJob {
 public:
  explicit ClipJob(ClipPlan plan);

  // Paints one frame, or waits a moment for the encoder. Says whether the files are complete.
  bool step();

  const ClipPlan& plan() const { return plan_; }
  int frames_written() const { return encoder_.frames_written(); }

  // One for each frame painted, if the plan says to measure.
  const std::vector<FrameStats>& stats() const { return stats_; }

 private:
  ClipPlan plan_;
  glm::ivec2 size_;
  Renderer renderer_;
  EncoderThread encoder_;
  int painted_ = 0;
  std::vector<FrameStats> stats_;
};

}  // namespace scumble
