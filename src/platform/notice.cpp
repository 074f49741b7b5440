#include "platform/notice.h"

#include <memory>
#include <vector>

#include "core/text.h"

// Its macros must not meet the headers above.
#include <X11/Xlib.h>

namespace scumble {
namespace {

std::vector<std::string> wrapped(const std::string& text, size_t columns) {
  std::vector<std::string> lines{"Scumble cannot go on:", "", ""};
  for (const std::string_view word : split(text, ' ')) {
    if (lines.back().size() + word.size() > columns) lines.emplace_back();
    lines.back().append(word).append(" ");
  }
  lines.insert(lines.end(), {"", "Click to close."});
  return lines;
}

}  // namespace

void show_notice(const std::string& text) {
  constexpr int kColumns = 70;
  constexpr int kLetterWidth = 6;  // pixels, of the font that every X server has
  constexpr int kLineHeight = 18;
  const std::unique_ptr<Display, decltype(&XCloseDisplay)> connection(XOpenDisplay(nullptr), XCloseDisplay);
  Display* display = connection.get();
  if (display == nullptr) return;
  const std::vector<std::string> lines = wrapped(text, kColumns);
  const int screen = XDefaultScreen(display);
  const auto window =
      XCreateSimpleWindow(display, XDefaultRootWindow(display), 0, 0, (kColumns + 8) * kLetterWidth,
                          static_cast<unsigned>(lines.size() + 2) * kLineHeight, 0, 0, XWhitePixel(display, screen));
  XStoreName(display, window, "Scumble");
  Atom closing = XInternAtom(display, "WM_DELETE_WINDOW", False);
  XSetWMProtocols(display, window, &closing, 1);
  XSelectInput(display, window, ExposureMask | ButtonPressMask | KeyPressMask);
  XMapRaised(display, window);
  for (XEvent event{}; event.type != ButtonPress && event.type != KeyPress && event.type != ClientMessage;) {
    XNextEvent(display, &event);
    for (int row = 2; const std::string& line : lines)
      XDrawString(display, window, XDefaultGC(display, screen), 4 * kLetterWidth, row++ * kLineHeight - kLineHeight / 3,
                  line.data(), static_cast<int>(line.size()));
  }
}

}  // namespace scumble
