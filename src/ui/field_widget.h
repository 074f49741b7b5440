#pragma once

#include "ui/workspace.h"

namespace scumble {

// One labelled row that edits a parameter of `draft` in place, and can reset it to its value in `usual`.
void field_row(Workspace& workspace, Project& draft, const Field& field, const Field& usual,
               std::string_view label = {});

// The same for a setting that is no part of the project, and so takes no keys.
void setting_row(Workspace& workspace, const Project& project, const Field& field, const Field& usual);

// The same without its label, key, reset or help.
void value_widget(Workspace& workspace, const Field& field, const Project& project);

void choice_widget(const char* id, std::span<const std::string_view> choices, unsigned char& index);

// Starts a row, and gives the next item the width of a row's widget.
void row_label(std::string_view name);

// From the left of a panel to where the widgets of its rows start.
inline float label_width() { return em(9.2F); }

}  // namespace scumble
