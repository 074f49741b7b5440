#pragma once

#include "ui/viewport.h"

namespace scumble {

// Gives each panel its place, and draws it. Without a viewport, nothing is painted.
void draw_window(Workspace& work, Viewport* viewport);

}  // namespace scumble
