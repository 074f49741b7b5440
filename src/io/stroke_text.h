#pragma once

#include "project/stroke_list.h"

// A hand stroke is one line of text in a project. docs/files.md describes it.

namespace scumble {

std::string stroke_text(const HandStroke& stroke);

// Throws Error unless it is whole, and all its values are in range.
HandStroke stroke_from_text(std::string_view text);

}  // namespace scumble
