#pragma once

#include "ui/workspace.h"

namespace scumble {

// Each of these fills the current ImGui window.
void draw_toolbar(Workspace& workspace);
void draw_layer_tools(Workspace& workspace);
void draw_layer_list(Workspace& workspace);
void draw_model_list(Workspace& workspace);
void draw_view_bar(Workspace& workspace);
void draw_missing_files(Workspace& workspace);
void draw_gallery(Workspace& workspace);
void draw_style_saver(Workspace& workspace);
void draw_essentials(Workspace& workspace);
void draw_tools(Workspace& workspace);
void draw_proxy_bar(Workspace& workspace);
void draw_inspector_tabs(Workspace& workspace);
void draw_inspector(Workspace& workspace);
void draw_timeline(Workspace& workspace);
void draw_status_bar(Workspace& workspace);

// Of those that grow with what they hold.
float model_list_height(const Workspace& workspace);
float missing_files_height(const Workspace& workspace);
float essentials_height(const Workspace& workspace);
float proxy_bar_height(const Workspace& workspace);

// Whether one is open that is about the project.
bool has_dialog(const Workspace& workspace);

// The first of the modal windows that is wanted, if any is.
void draw_dialogs(Workspace& workspace);

}  // namespace scumble
