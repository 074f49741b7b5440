#pragma once

#include "project/shot.h"

namespace scumble {

// Leaves out of the shot's layers what hardly shows in a picture of that many rows. The strokes that stay are the same
// ones, and the layer that the shot names stays whole.
void simplify_for_draft(Shot& shot, int rows);

}  // namespace scumble
