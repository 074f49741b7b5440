#pragma once

#include "editor/gesture.h"

namespace scumble {

// Draws strokes that are written as text, one to a line, with the same tools as the window. docs/hand.md has the words.
class StrokeScript {
 public:
  explicit StrokeScript(Project& project);

  // Throws UsageError if the line is wrong, and Error if a tool fails.
  void run(std::string_view line);

 private:
  void set(std::string_view name, std::string_view value);
  PenSample sample_of(std::string_view word, const std::vector<PenSample>& before) const;

  Project& project_;
  ToolSettings tools_;
  size_t layer_;
  int frame_ = 0;
  std::map<std::string, std::string> view_;  // settings of the camera that hold only while drawing
  SurfaceCache cache_;
};

}  // namespace scumble
