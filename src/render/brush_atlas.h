#pragma once

#include "core/brush.h"

// A brush's tips at every size, laid out as shaders/shared.h says. Length and width shrink separately, so bristles stay
// sharp in a thin stroke, which mipmaps would blur.

namespace scumble {

// Of an atlas, or of the corner of one that holds the levels up to these.
glm::ivec2 atlas_size(glm::ivec2 top_level, size_t tips);

// Red and green are the slope along and across the mark, and blue tells its ridges from its grooves; 128 stands for
// zero. Alpha is the cover. All four can be filtered, since each is as strong as the cover.
Image make_relief_atlas(const Brush& brush);

// The tips' own colours, premultiplied.
Image make_tint_atlas(const Brush& brush);

}  // namespace scumble
