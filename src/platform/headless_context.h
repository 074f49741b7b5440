#pragma once

#include <memory>

#include "platform/gl_loader.h"

namespace scumble {

// An OpenGL 4.5 core context that needs no display, current on this thread while it lives.
// It takes the first EGL device that offers one; drivers list real GPUs before software.
class HeadlessContext {
 public:
  HeadlessContext();
  ~HeadlessContext();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;

  static GlLoader loader();

 private:
  void* display_ = nullptr;
  void* context_ = nullptr;
};

// One for a thread that paints beside the window. It has its own connection to the desktop, and so its
// own instance of the driver: contexts of one llvmpipe read each other's work without a lock, and crash.
class SideContext {
 public:
  SideContext();

  // On the thread that draws with it: before each job, and at the end.
  void enter() const;
  static void leave();

 private:
  std::shared_ptr<void> connection_;
  std::shared_ptr<void> display_;
  void* context_ = nullptr;  // goes with the display
};

}  // namespace scumble
