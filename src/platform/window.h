#pragma once

#include <glm/vec2.hpp>

#include <deque>
#include <filesystem>
#include <string>
#include <vector>

#include "platform/gl_loader.h"

struct GLFWwindow;

namespace scumble {

// A key going down or up, in GLFW's terms; or else a typed character.
struct KeyboardEvent {
  int key = 0;
  int scancode = 0;
  int action = 0;
  int modifiers = 0;
  unsigned character = 0;
};

// The program's one window, with an OpenGL 4.5 core context that is current while it lives.
class Window {
 public:
  explicit Window(glm::ivec2 size);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  static GlLoader loader();
  GLFWwindow* handle() const { return window_; }

  // Gathers events, and waits that long for the first. Says whether one came before the time was up.
  static bool wait_for_events(double seconds);
  void present() const;

  // A hidden window may get only a frame a second from the screen, which must not hold up other work.
  void wait_for_screen(bool wait);

  float scale() const;  // 1 at 96 dpi
  void set_title(const std::string& title);
  bool take_close_request();

  // Queues, so that nothing is lost however slow a frame is. Whoever handles an event removes it.
  std::deque<KeyboardEvent> keyboard;
  std::vector<std::filesystem::path> dropped_files;

 private:
  GLFWwindow* window_ = nullptr;
  std::string title_;
  bool waits_for_screen_ = true;
};

}  // namespace scumble
