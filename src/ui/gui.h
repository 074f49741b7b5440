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

  // Whether a new gesture begins in this frame: there is a click, or another item has become the active one.
  bool has_changed_hands();

  // An open box would write its text into whatever value comes to be behind it.
  static void leave_text_box();

  // Whether the user did anything for this frame.
  bool had_input() const { return had_input_; }

 private:
  std::vector<std::string> feed_keyboard();
  void follow_scale();

  Window& window_;
  unsigned active_item_ = 0;
  float scale_ = 0;
  bool had_input_ = false;
};

}  // namespace scumble
