#pragma once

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
  bool open(void* device);

  void* display_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace scumble
