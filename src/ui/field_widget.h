#pragma once

#include "project/project.h"

namespace scumble {

// One labelled row that edits a parameter in place. A right click takes its value from `usual`.
// Says whether the user asked to choose a picture from a file.
bool field_widget(const Field& field, const Field& usual, const Project& project);

// The same without its label, reset or help.
bool value_widget(const Field& field, const Project& project);

void choice_widget(const char* id, std::span<const std::string_view> choices, unsigned char& index);

// Starts a row, and leaves the rest of its width to the next item.
void row_label(std::string_view name);

}  // namespace scumble
