#pragma once

#include <string>
#include <vector>

#include "platform/window.h"

namespace scumble {

// Dear ImGui, running in the window.
class Gui {
 public:
  explicit Gui(Window& window);
  ~Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  // Returns the shortcuts that were pressed, as "Ctrl+Shift+Z".
  std::vector<std::string> begin_frame();
  void end_frame();

  // Whether the user did anything for this frame.
  bool had_input() const { return had_input_; }

 private:
  std::vector<std::string> feed_keyboard();
  void follow_scale();

  Window& window_;
  float scale_ = 0;
  bool had_input_ = false;
};

}  // namespace scumble
