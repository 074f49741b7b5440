#pragma once

#include "ui/gui.h"
#include "ui/viewport.h"
#include "ui/workspace.h"

namespace scumble {

// The window and its loop. It only lays the panels out: what they do lives in their own files.
class Viewer {
 public:
  explicit Viewer(Document document);

  // Sleeps until there is something to draw, but no longer than `patience` seconds. Says false once the user has quit.
  bool run_frame(double patience = 3600);

  Window& window() { return window_; }
  Workspace& workspace() { return workspace_; }
  Editor& editor() { return workspace_.editor; }

 private:
  bool is_busy() const;
  void wait_for_work(double patience);
  void draw_panels();

  Window window_;  // first, so that its context outlives all that holds OpenGL objects
  Gui gui_{window_};
  Workspace workspace_;
  Viewport viewport_;
  Stopwatch since_last_frame_;
  Stopwatch since_activity_;
  int frames_since_activity_ = 0;
};

}  // namespace scumble
