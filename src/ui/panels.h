#pragma once

#include "ui/workspace.h"

// Each fills the current ImGui window.

namespace scumble {

void draw_toolbar(Workspace& workspace);
void draw_inspector(Workspace& workspace);
void draw_timeline(Workspace& workspace);
void draw_status_bar(Workspace& workspace);

// The modal for workspace.question, if there is one.
void draw_question(Workspace& workspace);

enum class ButtonStyle : uint8_t { kIcon, kIconAndName };
void action_button(Workspace& workspace, std::string_view name, ButtonStyle style);

}  // namespace scumble
