#include "window/driver.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <glm/common.hpp>

#include "core/error.h"
#include "gl/driver.h"

// X11's macros must not meet the headers above.
#define GLFW_INCLUDE_NONE
#define GLFW_EXPOSE_NATIVE_X11
#include <GLFW/glfw3.h>
#include <GLFW/glfw3native.h>
#include <X11/XKBlib.h>
#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>

namespace scumble::test {

struct Driver::Connection {
  Display* display = XOpenDisplay(nullptr);
  ::Window window = 0;

  Atom atom(const char* name) const { return XInternAtom(display, name, False); }
  void key(KeySym symbol, bool down) const {
    XTestFakeKeyEvent(display, XKeysymToKeycode(display, symbol), down ? True : False, 0);
  }
  void button(unsigned number, bool down) const { XTestFakeButtonEvent(display, number, down ? True : False, 0); }

  void send(::Window source, const char* type, std::array<long, 4> words) const {
    XEvent event{};
    event.xclient = {.type = ClientMessage, .window = window, .message_type = atom(type), .format = 32};
    event.xclient.data.l[0] = static_cast<long>(source);
    std::ranges::copy(words, event.xclient.data.l + 1);
    XSendEvent(display, window, False, 0, &event);
  }
};

Driver::Driver(Document document) : viewer(std::move(document)), x_(std::make_unique<Connection>()) {
  x_->window = glfwGetX11Window(viewer.window().handle());
  ImGui::GetIO().MouseDoubleClickTime = 0;
  run_frames();
  XSetInputFocus(x_->display, x_->window, RevertToParent, CurrentTime);
  move_to({5, 5});
}

Driver::~Driver() { XCloseDisplay(x_->display); }

void Driver::run_frames(int count) {
  XSync(x_->display, False);
  for (int frame = 0; frame < count || !viewer.window().keyboard.empty(); ++frame) {
    has_quit = !viewer.run_frame(0.01);
    gl::check_errors();
  }
}

void Driver::run_until(const std::function<bool()>& done) {
  for (const Stopwatch clock; !done(); run_frames(1)) {
    if (clock.seconds() > 120) throw Error("the viewer is stuck, and says: {}", viewer.editor().message().text);
  }
}

void Driver::finish_work() {
  Workspace& work = viewer.workspace();
  run_frames(2);
  run_until([&] { return work.exporter.job() == nullptr && !work.editor.is_opening(); });
  run_frames(1);
  if (!work.editor.is_animated()) run_until([&] { return work.preview.is_finished(); });
}

// ImGui notes where the widget with the keyboard cursor is, so this puts the cursor on it for a frame.
glm::ivec2 Driver::place_of(const char* window, const char* label, float across) {
  const ImVector<ImGuiPopupData>& popups = GImGui->OpenPopupStack;
  ImGuiWindow* panel =
      window == std::string_view(kPopup) && !popups.empty() ? popups.back().Window : ImGui::FindWindowByName(window);
  if (panel == nullptr || !panel->Active) throw Error("the window {} is not open", window);
  const ImGuiID own = ImHashStr(label, 0, panel->ID);
  // The second is that of an item with a label of its own inside an ID, as a menu's and a user's text have.
  for (const ImGuiID id : {own, ImHashStr("", 0, own)}) {
    ImGui::FocusWindow(panel);
    ImGui::SetNavID(id, ImGuiNavLayer_Main, 0, ImRect());
    run_frames(1);
    const ImRect box = ImGui::WindowRectRelToAbs(panel, panel->NavRectRel[ImGuiNavLayer_Main]);
    if (box.GetWidth() <= 0) continue;
    if (panel->InnerRect.Contains(box.GetCenter())) return {glm::mix(box.Min.x, box.Max.x, across), box.GetCenter().y};
    ImGui::ScrollToRect(panel, box, ImGuiScrollFlags_AlwaysCenterX | ImGuiScrollFlags_AlwaysCenterY);
    run_frames(2);
    const ImRect moved = ImGui::WindowRectRelToAbs(panel, panel->NavRectRel[ImGuiNavLayer_Main]);
    return {glm::mix(moved.Min.x, moved.Max.x, across), moved.GetCenter().y};
  }
  throw Error("{} has no widget {}", window, label);
}

void Driver::point_at(glm::ivec2 point) {
  glm::ivec2 origin(0);
  glfwGetWindowPos(viewer.window().handle(), &origin.x, &origin.y);
  XTestFakeMotionEvent(x_->display, -1, origin.x + point.x, origin.y + point.y, 0);
  XSync(x_->display, False);
}

void Driver::hold(unsigned button, bool is_down) { x_->button(button, is_down); }

void Driver::move_to(glm::ivec2 point) {
  point_at(point);
  run_frames(2);
}

// However slow the frames are, this is one and no two other clicks are.
void Driver::double_click(glm::ivec2 point) {
  click(point);
  ImGui::GetIO().MouseDoubleClickTime = 100;
  click(point);
  ImGui::GetIO().MouseDoubleClickTime = 0;
}

// As a window manager does it.
void Driver::minimise(bool is_minimised) {
  const std::array<long, 2> state{is_minimised ? IconicState : NormalState, None};
  XChangeProperty(x_->display, x_->window, x_->atom("WM_STATE"), x_->atom("WM_STATE"), 32, PropModeReplace,
                  reinterpret_cast<const unsigned char*>(state.data()), state.size());
  (is_minimised ? XUnmapWindow : XMapWindow)(x_->display, x_->window);
  run_frames();
}

void Driver::resize(glm::ivec2 size) {
  XResizeWindow(x_->display, x_->window, size.x, size.y);
  run_frames();
}

void Driver::click(glm::ivec2 point, unsigned button) {
  move_to(point);
  x_->button(button, true);
  x_->button(button, false);
  run_frames();
}

void Driver::click_holding(const char* key) {
  x_->key(XStringToKeysym(key), true);
  x_->button(1, true);
  x_->button(1, false);
  x_->key(XStringToKeysym(key), false);
  run_frames();
}

void Driver::drag(glm::ivec2 from, glm::ivec2 to, unsigned button) {
  constexpr int kSteps = 6;
  move_to(from);
  x_->button(button, true);
  run_frames(2);
  for (int step = 1; step <= kSteps; ++step) move_to(from + (to - from) * step / kSteps);
  x_->button(button, false);
  run_frames();
}

void Driver::press(std::initializer_list<const char*> keys) {
  for (const bool down : {true, false}) {
    for (const char* name : keys) x_->key(XStringToKeysym(name), down);
  }
  run_frames();
}

void Driver::type(std::string_view text) {
  for (const char letter : text) {
    const auto symbol = static_cast<KeySym>(static_cast<unsigned char>(letter));
    const bool shifted = XkbKeycodeToKeysym(x_->display, XKeysymToKeycode(x_->display, symbol), 0, 0) != symbol;
    if (shifted) x_->key(XK_Shift_L, true);
    x_->key(symbol, true);
    x_->key(symbol, false);
    if (shifted) x_->key(XK_Shift_L, false);
    run_frames(1);  // GLFW takes two presses of a key in one millisecond for a repeat, and drops one
  }
}

// The source's side of the XDND protocol.
void Driver::drop(const std::vector<std::filesystem::path>& files) {
  constexpr long kVersion = 5L << 24;
  Display* display = x_->display;
  const ::Window source = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
  XSetSelectionOwner(display, x_->atom("XdndSelection"), source, CurrentTime);
  x_->send(source, "XdndEnter", {kVersion, static_cast<long>(x_->atom("text/uri-list"))});
  x_->send(source, "XdndDrop", {});
  XEvent asked{};
  run_until([&] { return XCheckTypedEvent(display, SelectionRequest, &asked) == True; });

  std::string uri;
  for (const std::filesystem::path& file : files) {
    uri += "file://";
    for (const unsigned char letter : file.string()) uri += letter == '/' ? "/" : fmt::format("%{:02X}", letter);
    uri += "\r\n";
  }
  const XSelectionRequestEvent& request = asked.xselectionrequest;
  XChangeProperty(display, request.requestor, request.property, request.target, 8, PropModeReplace,
                  reinterpret_cast<const unsigned char*>(uri.data()), static_cast<int>(uri.size()));
  XEvent answer{};
  answer.xselection = {.type = SelectionNotify,
                       .requestor = request.requestor,
                       .selection = request.selection,
                       .target = request.target,
                       .property = request.property};
  XSendEvent(display, request.requestor, False, 0, &answer);
  run_frames();
  run_until([&] { return !viewer.editor().is_opening(); });
}

Image Driver::screenshot() {
  finish_work();
  run_frames();
  glm::ivec2 corner(0);
  glm::ivec2 size(0);
  glfwGetWindowPos(viewer.window().handle(), &corner.x, &corner.y);
  glfwGetWindowSize(viewer.window().handle(), &size.x, &size.y);
  return Desktop().grab(corner, size);
}

Desktop::Desktop() : display_(XOpenDisplay(nullptr), [](Display* display) { XCloseDisplay(display); }) {}

void Desktop::set_dpi(int dpi) const {
  auto* display = static_cast<Display*>(display_.get());
  const std::string setting = fmt::format("Xft.dpi: {}\n", dpi);
  XChangeProperty(display, XDefaultRootWindow(display), XA_RESOURCE_MANAGER, XA_STRING, 8, PropModeReplace,
                  reinterpret_cast<const unsigned char*>(setting.data()), static_cast<int>(setting.size()));
  XSync(display, False);
}

void Desktop::click(glm::ivec2 point) const {
  auto* display = static_cast<Display*>(display_.get());
  XTestFakeMotionEvent(display, -1, point.x, point.y, 0);
  for (const int is_down : {True, False}) XTestFakeButtonEvent(display, 1, is_down, 0);
  XSync(display, False);
}

Image Desktop::grab(glm::ivec2 corner, glm::ivec2 size) const {
  auto* const display = static_cast<Display*>(display_.get());
  XImage* shown =
      XGetImage(display, DefaultRootWindow(display), corner.x, corner.y, size.x, size.y, AllPlanes, ZPixmap);
  Image picture(size);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const unsigned long rgb = XGetPixel(shown, x, y);
      picture.at(x, y) = Pixel(rgb >> 16U, rgb >> 8U, rgb, 255);
    }
  }
  XDestroyImage(shown);
  return picture;
}

}  // namespace scumble::test
