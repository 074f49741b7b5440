#pragma once

#include "render/paint_context.h"

namespace scumble {

// Lays down the scene's picture of the selected body. For the backdrop or the ground, that is the picture of both.
void paint_fill(const Coat& coat, Tools& tools);

}  // namespace scumble
