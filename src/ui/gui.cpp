#include "ui/gui.h"

#include <glad/gl.h>
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <array>
#include <cctype>
#include <utility>

#include "gl/driver.h"
#include "ui/widgets.h"

namespace scumble {
namespace {

// Letters go by what the key prints, so that Ctrl+Z is right on any layout. Digits go by place, for the same reason.
std::string shortcut_of(const KeyboardEvent& event) {
  constexpr auto kNamed = std::to_array<std::pair<int, const char*>>({{GLFW_KEY_SPACE, "Space"},
                                                                      {GLFW_KEY_LEFT, "Left"},
                                                                      {GLFW_KEY_RIGHT, "Right"},
                                                                      {GLFW_KEY_UP, "Up"},
                                                                      {GLFW_KEY_DOWN, "Down"},
                                                                      {GLFW_KEY_HOME, "Home"},
                                                                      {GLFW_KEY_LEFT_BRACKET, "["},
                                                                      {GLFW_KEY_RIGHT_BRACKET, "]"},
                                                                      {GLFW_KEY_F1, "F1"},
                                                                      {GLFW_KEY_F2, "F2"}});
  std::string held = (event.modifiers & GLFW_MOD_CONTROL) != 0 ? "Ctrl+" : "";
  if ((event.modifiers & GLFW_MOD_ALT) != 0) held += "Alt+";
  if ((event.modifiers & GLFW_MOD_SHIFT) != 0) held += "Shift+";
  for (const auto& [key, name] : kNamed) {
    if (key == event.key) return held + name;
  }
  const char* printed = glfwGetKeyName(event.key, event.scancode);
  const bool digit = event.key >= GLFW_KEY_0 && event.key <= GLFW_KEY_9;
  const bool latin = printed != nullptr && printed[0] >= 'a' && printed[0] <= 'z';
  const bool is_other_script = printed == nullptr || static_cast<unsigned char>(printed[0]) >= 0x80;
  if (!digit && !latin && (!is_other_script || event.key < GLFW_KEY_A || event.key > GLFW_KEY_Z)) return "";
  return held + static_cast<char>(latin ? std::toupper(printed[0]) : event.key);
}

}  // namespace

Gui::Gui(Window& window) : window_(window) {
  gl::load_driver(Window::loader());
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigDragClickToInputText = true;
  io.ConfigInputTextCursorBlink = false;  // or an idle window would have to wake for it
  io.MouseDragThreshold = 4;
  // The keyboard stays with the window's queue: the backend would lose a press that is shorter than a frame.
  ImGui_ImplGlfw_InitForOpenGL(window.handle(), false);
  glfwSetWindowFocusCallback(window.handle(), ImGui_ImplGlfw_WindowFocusCallback);
  glfwSetCursorEnterCallback(window.handle(), ImGui_ImplGlfw_CursorEnterCallback);
  glfwSetMouseButtonCallback(window.handle(), [](GLFWwindow* handle, int button, int action, int modifiers) {
    static_cast<Window*>(glfwGetWindowUserPointer(handle))->note_button(button, action, modifiers);
    ImGui_ImplGlfw_MouseButtonCallback(handle, button, action, modifiers);
  });
  glfwSetScrollCallback(window.handle(), ImGui_ImplGlfw_ScrollCallback);
#if IMGUI_VERSION_NUM >= 18700
  static GLFWcursorposfun windows_own = nullptr;
  windows_own = glfwSetCursorPosCallback(window.handle(), [](GLFWwindow* handle, double x, double y) {
    windows_own(handle, x, y);
    ImGui_ImplGlfw_CursorPosCallback(handle, x, y);
  });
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
      // A number box would drop a decimal comma, and read 2,5 as 25.
      const bool decimal_comma = event.character == ',' && ImGui::TempInputIsActive(GImGui->ActiveId);
      ImGui_ImplGlfw_CharCallback(window_.handle(), decimal_comma ? '.' : event.character);
      continue;
    }
    if (event.action == GLFW_RELEASE && pressed) break;
    ImGui_ImplGlfw_KeyCallback(window_.handle(), event.key, event.scancode, event.action, event.modifiers);
    const bool steps = event.key == GLFW_KEY_LEFT || event.key == GLFW_KEY_RIGHT ||
                       event.key == GLFW_KEY_LEFT_BRACKET || event.key == GLFW_KEY_RIGHT_BRACKET;  // only these repeat
    if (event.action != GLFW_PRESS && (!steps || event.action != GLFW_REPEAT)) continue;
    pressed = true;
    if (std::string shortcut = shortcut_of(event); !shortcut.empty()) shortcuts.push_back(std::move(shortcut));
  }
  return shortcuts;
}

// The window may have moved to another screen.
void Gui::follow_scale() {
  const float scale = window_.scale();
  if (scale == scale_) return;
  const bool has_fonts = std::exchange(scale_, scale) > 0;
  apply_theme(scale, window_.pixels_per_unit());
  if (!has_fonts) return;
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
}

std::vector<std::string> Gui::begin_frame() {
  const ImGuiIO& io = ImGui::GetIO();
  const glm::vec2 size = io.DisplaySize;
  const glm::vec2 pointer = io.MousePos;
  had_input_ = !window_.keyboard.empty();
  follow_scale();
  std::vector<std::string> shortcuts = feed_keyboard();
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  ImGui::NewFrame();
  for (int button = 0; button < ImGuiMouseButton_COUNT; ++button)
    had_input_ = had_input_ || io.MouseClicked[button] || io.MouseReleased[button];
  had_input_ = had_input_ || size != glm::vec2(io.DisplaySize) || io.MouseWheel != 0 ||
               (pointer != glm::vec2(io.MousePos) && !ImGui::IsAnyMouseDown());
  if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) shortcuts.clear();
  std::erase_if(shortcuts, [&](const std::string& keys) {
    return io.WantTextInput && keys != "Ctrl+S" && keys != "Ctrl+Shift+S" && keys != "Ctrl+Q";
  });
  close_menus_on_escape();
  return shortcuts;
}

bool Gui::has_changed_hands() {
  return std::exchange(active_item_, GImGui->ActiveId) != GImGui->ActiveId ||
         ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

void Gui::leave_text_box() {
  if (ImGui::GetIO().WantTextInput) ImGui::ClearActiveID();
}

void Gui::end_frame() {
  ImGui::Render();
  glClearColor(kDeskColor.x, kDeskColor.y, kDeskColor.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  window_.present();
}

}  // namespace scumble
