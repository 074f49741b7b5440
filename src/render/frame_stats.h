#pragma once

#include <glad/gl.h>

#include <map>
#include <string>

#include "core/stopwatch.h"

namespace scumble {

// Where one frame's time went. Measuring makes the CPU wait for the GPU after each pass.
struct FrameStats {
  std::map<std::string, double> pass_ms;
  size_t strokes_drawn = 0;
  Stopwatch since_last_pass;
};

inline void end_pass(FrameStats* stats, const char* name) {
  if (stats == nullptr) return;
  glFinish();
  stats->pass_ms[name] += stats->since_last_pass.milliseconds();
  stats->since_last_pass.restart();
}

}  // namespace scumble
