#pragma once

#include <glm/vec2.hpp>

#include <deque>
#include <filesystem>
#include <string>
#include <vector>

#include "core/image.h"
#include "platform/gl_loader.h"
#include "platform/pointer_queue.h"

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
  // Both are at a scale of 1, and shrink to fit the screen.
  Window(glm::ivec2 size, glm::ivec2 least_size);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  static GlLoader loader();
  GLFWwindow* handle() const { return window_; }

  // Gathers events, and waits that long for the first.
  void wait_for_events(double seconds);

  // Ends that wait, from any thread.
  static void wake();

  void present() const;
  void hide() const;
  bool is_minimised() const;

  float scale() const;            // 1 at 96 dpi
  float pixels_per_unit() const;  // of the pointer's and the window's coordinates: 1 on X11
  void set_icon(Image icon) const;
  void set_title(const std::string& title);
  bool take_close_request();

  // Whoever takes GLFW's callback for the mouse's buttons must pass them on.
  void note_button(int button, int action, int modifiers);

  // Queues, so that nothing is lost however slow a frame is. Whoever handles an event removes it.
  std::deque<KeyboardEvent> keyboard;
  std::vector<std::filesystem::path> dropped_files;
  glm::vec2 drop_place{-1};
  PointerQueue pointer;

 private:
  // With those that an event reports. A window manager's menu swallows the release of Alt, so this queues one.
  void note_modifiers(int modifiers);

  GLFWwindow* window_ = nullptr;
  std::optional<Pen> pen_;
  std::string title_;
  int modifiers_ = 0;  // that were pressed, and not seen to be up
};

}  // namespace scumble
