#pragma once

#include "ui/viewport_tools.h"

namespace scumble {

// Turns the pointer's events over the picture into strokes of the tool, and shows where the tool is.
class CanvasHand {
 public:
  // `is_free` says that a press now would be on the picture, and not on a handle or another window.
  void follow(Workspace& workspace, const Easel& easel, bool is_free);

  void draw(Workspace& workspace, const Easel& easel, bool is_hovered);

 private:
  void press(Workspace& workspace, const Easel& easel, const PointerEvent& event);
  void draw_trail(const Workspace& workspace, const Easel& easel);

  void draw_traces(Workspace& workspace, const Easel& easel);

  bool is_down_ = false;

  std::vector<Trace> traces_;
  std::pair<Shot, Tool> traced_;

  // Which of the stroke's samples each picture that was asked for had; the picture lags behind the pen.
  std::vector<std::pair<Handwork, size_t>> asked_;

  // The stroke that has just ended, until the picture shows it.
  std::vector<PenSample> trail_;
  ToolSettings trail_tool_;
  size_t first_unshown_ = 0;
};

}  // namespace scumble
