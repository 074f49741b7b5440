#pragma once

#include "geometry/model.h"
#include "param/param.h"

namespace scumble {

// One labelled row that edits a parameter in place. A right click takes its value from `usual`.
// Says whether the user asked to choose a picture from a file. `model` may be null.
bool field_widget(const Field& field, const Field& usual, const Model* model);

void choice_widget(const char* id, std::span<const std::string_view> choices, unsigned char& index);

// Starts a row, and leaves the rest of its width to the next item.
void row_label(std::string_view name);

}  // namespace scumble
