#pragma once

#include <string>

namespace scumble {

// In a bare window that needs no OpenGL, until a click or a key. Without a display it does nothing.
void show_notice(const std::string& text);

}  // namespace scumble
