#pragma once

#include "editor/editor.h"
#include "ui/theme.h"

namespace scumble {

void draw_diamond(ImVec2 center, float radius, const ImVec4& color, bool is_filled);

// At the start of the row just drawn: shows whether the parameter has keys, and sets or removes one when clicked.
void key_button(Project& project, const std::string& path, int frame);

}  // namespace scumble
