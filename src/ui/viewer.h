#pragma once

#include "editor/reloader.h"
#include "ui/gui.h"
#include "ui/viewport.h"

namespace scumble {

// The window and its loop.
class Viewer {
 public:
  explicit Viewer(Document document);
  ~Viewer() { window_.hide(); }  // the threads may have a picture to finish
  Viewer(const Viewer&) = delete;
  Viewer& operator=(const Viewer&) = delete;

  // Sleeps until there is something to draw, but no longer than `patience` seconds. Says false once the user has quit.
  bool run_frame(double patience = 3600);

  Window& window() { return window_; }
  Workspace& workspace() { return workspace_; }
  const Viewport& viewport() const { return viewport_; }
  Editor& editor() { return workspace_.editor; }

 private:
  void wait_for_work(double patience);
  void take_in_news();
  void follow_project();
  void run_background_jobs();

  Window window_;  // first, so that its context outlives all that holds OpenGL objects
  Gui gui_{window_};
  Workspace workspace_;
  Reloader reloader_{Window::wake};
  Viewport viewport_;
  Stopwatch since_last_frame_;
  int frames_to_settle_ = 0;
  std::filesystem::path namesake_;
  bool showed_relief_ = false;
};

}  // namespace scumble
