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

 private:
  std::vector<std::string> feed_keyboard();

  Window& window_;
};

}  // namespace scumble
