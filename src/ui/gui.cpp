#include "ui/gui.h"

#include <glad/gl.h>
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

#include <cctype>

#include "gl/driver.h"
#include "ui/theme.h"

namespace scumble {
namespace {

// Letters go by what the key prints, so that Ctrl+Z is right on any layout. Digits go by place, for the same reason.
std::string shortcut_of(const KeyboardEvent& event) {
  switch (event.key) {
    case GLFW_KEY_SPACE: return "Space";
    case GLFW_KEY_LEFT: return "Left";
    case GLFW_KEY_RIGHT: return "Right";
    case GLFW_KEY_HOME: return "Home";
    default: break;
  }
  const char* printed = glfwGetKeyName(event.key, event.scancode);
  const bool digit = event.key >= GLFW_KEY_0 && event.key <= GLFW_KEY_9;
  const bool latin = printed != nullptr && printed[0] >= 'a' && printed[0] <= 'z';
  if (!digit && !latin && (event.key < GLFW_KEY_A || event.key > GLFW_KEY_Z)) return "";
  std::string shortcut = (event.modifiers & GLFW_MOD_CONTROL) != 0 ? "Ctrl+" : "";
  if ((event.modifiers & GLFW_MOD_ALT) != 0) shortcut += "Alt+";
  if ((event.modifiers & GLFW_MOD_SHIFT) != 0) shortcut += "Shift+";
  return shortcut + static_cast<char>(latin ? std::toupper(printed[0]) : event.key);
}

}  // namespace

Gui::Gui(Window& window) : window_(window) {
  gl::load_driver(Window::loader());
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  apply_theme(window.scale());
  // The keyboard stays with the window's queue: the backend would lose a press that is shorter than a frame.
  ImGui_ImplGlfw_InitForOpenGL(window.handle(), false);
  glfwSetWindowFocusCallback(window.handle(), ImGui_ImplGlfw_WindowFocusCallback);
  glfwSetCursorEnterCallback(window.handle(), ImGui_ImplGlfw_CursorEnterCallback);
  glfwSetMouseButtonCallback(window.handle(), ImGui_ImplGlfw_MouseButtonCallback);
  glfwSetScrollCallback(window.handle(), ImGui_ImplGlfw_ScrollCallback);
#if IMGUI_VERSION_NUM >= 18700
  glfwSetCursorPosCallback(window.handle(), ImGui_ImplGlfw_CursorPosCallback);
#endif
  ImGui_ImplOpenGL3_Init("#version 450");
}

Gui::~Gui() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
}

// Stops at the first release that follows a press, so that ImGui sees every key down for a frame.
std::vector<std::string> Gui::feed_keyboard() {
  std::vector<std::string> shortcuts;
  bool pressed = false;
  for (; !window_.keyboard.empty(); window_.keyboard.pop_front()) {
    const KeyboardEvent& event = window_.keyboard.front();
    if (event.character != 0) {
      // Only a dialog takes text. A number box would drop a decimal comma, and read 2,5 as 25.
      const bool decimal_comma = event.character == ',' && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
      ImGui_ImplGlfw_CharCallback(window_.handle(), decimal_comma ? '.' : event.character);
      continue;
    }
    if (event.action == GLFW_RELEASE && pressed) break;
    ImGui_ImplGlfw_KeyCallback(window_.handle(), event.key, event.scancode, event.action, event.modifiers);
    const bool steps = event.key == GLFW_KEY_LEFT || event.key == GLFW_KEY_RIGHT;  // only these repeat
    if (event.action != GLFW_PRESS && (!steps || event.action != GLFW_REPEAT)) continue;
    pressed = true;
    if (std::string shortcut = shortcut_of(event); !shortcut.empty()) shortcuts.push_back(std::move(shortcut));
  }
  return shortcuts;
}

std::vector<std::string> Gui::begin_frame() {
  std::vector<std::string> shortcuts = feed_keyboard();
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  ImGui::NewFrame();
  if (ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) shortcuts.clear();
  return shortcuts;
}

void Gui::end_frame() {
  ImGui::Render();
  glUseProgram(0);  // the backend would put back a program that a finished export has deleted
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glClearColor(kDeskColor.x, kDeskColor.y, kDeskColor.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  window_.present();
}

}  // namespace scumble
