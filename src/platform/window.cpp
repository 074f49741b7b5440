#include "platform/window.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/error.h"

// Its own header would bring in X11's name Window.
extern "C" unsigned long glfwGetX11Window(GLFWwindow* window);  // NOLINT(readability-identifier-naming)

namespace scumble {
namespace {

constexpr auto kModifiers = std::to_array<std::pair<int, int>>({{GLFW_KEY_LEFT_ALT, GLFW_MOD_ALT},
                                                                {GLFW_KEY_RIGHT_ALT, GLFW_MOD_ALT},
                                                                {GLFW_KEY_LEFT_CONTROL, GLFW_MOD_CONTROL},
                                                                {GLFW_KEY_RIGHT_CONTROL, GLFW_MOD_CONTROL},
                                                                {GLFW_KEY_LEFT_SHIFT, GLFW_MOD_SHIFT},
                                                                {GLFW_KEY_RIGHT_SHIFT, GLFW_MOD_SHIFT},
                                                                {GLFW_KEY_LEFT_SUPER, GLFW_MOD_SUPER},
                                                                {GLFW_KEY_RIGHT_SUPER, GLFW_MOD_SUPER}});

std::string last_glfw_error() {
  const char* words = nullptr;
  glfwGetError(&words);
  return words != nullptr ? words : "no reason given";
}

Window& owner(GLFWwindow* window) { return *static_cast<Window*>(glfwGetWindowUserPointer(window)); }

}  // namespace

Window::Window(glm::ivec2 size, glm::ivec2 least_size) {
#ifdef GLFW_PLATFORM
  glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);  // the pen and the painting threads need it, and Wayland offers it
#endif
  if (glfwInit() == GLFW_FALSE)
    throw Error("cannot open a window ({}); `scumble render` needs no display", last_glfw_error());
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "Scumble");
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
    glm::ivec2 room(0);
    glm::vec2 scale(1);
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
    glfwGetMonitorContentScale(monitor, &scale.x, &scale.y);
    if (room.x > 0 && room.y > 0) size = glm::min(size, glm::ivec2(glm::vec2(room) / scale));
  }
  window_ = glfwCreateWindow(size.x, size.y, "Scumble", nullptr, nullptr);
  if (window_ == nullptr) {
    const std::string reason = last_glfw_error();
    glfwTerminate();
    throw Error(
        "the graphics driver does not offer OpenGL 4.5 ({}); update it, or start Scumble with LIBGL_ALWAYS_SOFTWARE=1",
        reason);
  }
  const glm::ivec2 least = scale() / pixels_per_unit() * glm::vec2(glm::min(size, least_size));
  glfwSetWindowSizeLimits(window_, least.x, least.y, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwMakeContextCurrent(window_);
  glfwSwapInterval(1);

  glfwSetWindowUserPointer(window_, this);
  glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int scancode, int action, int modifiers) {
    Window& self = owner(window);
    const auto* modifier = std::ranges::find(kModifiers, key, &std::pair<int, int>::first);
    if (modifier == kModifiers.end()) {
      self.note_modifiers(modifiers);
    } else if (action == GLFW_PRESS) {
      self.modifiers_ |= modifier->second;
    }
    self.keyboard.push_back({key, scancode, action, modifiers});
  });
  glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned character) {
    owner(window).keyboard.push_back({.character = character});
  });
  glfwSetCursorPosCallback(
      window_, [](GLFWwindow* window, double x, double y) { owner(window).pointer.add_move({x, y}, glfwGetTime()); });
  pen_.emplace(glfwGetX11Window(window_));
  glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
    owner(window).dropped_files.insert(owner(window).dropped_files.end(), paths, paths + count);
    glm::dvec2 place(0);
    glfwGetCursorPos(window, &place.x, &place.y);
    owner(window).drop_place = place;
  });
}

Window::~Window() {
  pen_.reset();
  glfwTerminate();
}

GlLoader Window::loader() { return glfwGetProcAddress; }

void Window::wait_for_events(double seconds) {
  if (seconds > 0) {
    glfwWaitEventsTimeout(seconds);
  } else {
    glfwPollEvents();
  }
  if (pen_) pointer.add_pen(pen_->take_events());
}

void Window::wake() { glfwPostEmptyEvent(); }
// Some drivers wait for a hidden window to be shown.
void Window::present() const {
  if (!is_minimised()) glfwSwapBuffers(window_);
}

void Window::hide() const {
  glfwHideWindow(window_);
  glfwPollEvents();
}

bool Window::is_minimised() const { return glfwGetWindowAttrib(window_, GLFW_ICONIFIED) == GLFW_TRUE; }

float Window::pixels_per_unit() const {
  int pixels = 0;
  int units = 0;
  glfwGetFramebufferSize(window_, &pixels, nullptr);
  glfwGetWindowSize(window_, &units, nullptr);
  return pixels > 0 && units > 0 ? std::max(std::round(static_cast<float>(pixels) / static_cast<float>(units)), 1.0F)
                                 : 1;
}

float Window::scale() const {
  float scale = 1;
  glfwGetWindowContentScale(window_, nullptr, &scale);
  return scale;
}

void Window::set_icon(Image icon) const {
  const GLFWimage image{icon.size.x, icon.size.y, &icon.pixels.front().r};
  glfwSetWindowIcon(window_, 1, &image);
}

void Window::set_title(const std::string& title) {
  if (title != title_) glfwSetWindowTitle(window_, (title_ = title).c_str());
}

void Window::note_button(int button, int action, int modifiers) {
  note_modifiers(modifiers);
  if (button == GLFW_MOUSE_BUTTON_LEFT) pointer.add_button(action == GLFW_PRESS, glfwGetTime());
}

void Window::note_modifiers(int modifiers) {
  for (const auto& [key, bit] : kModifiers) {
    if ((modifiers_ & ~modifiers & bit) != 0) keyboard.push_back({key, 0, GLFW_RELEASE, modifiers});
  }
  modifiers_ &= modifiers;
}

bool Window::take_close_request() {
  const bool requested = glfwWindowShouldClose(window_) == GLFW_TRUE;
  glfwSetWindowShouldClose(window_, GLFW_FALSE);
  return requested;
}

}  // namespace scumble
