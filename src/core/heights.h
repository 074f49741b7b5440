#pragma once

#include "core/image.h"

namespace scumble {

// A depth map or a grid of elevations, in its file's own units. It has at least one value.
struct Heights {
  Raster<float> values;       // not a number where the file says that it has no data
  float step = 0;             // between the values that the file can hold; 0 for floats
  bool is_deep = false;       // over eight bits
  bool is_elevation = false;  // as far as the file tells: then it is in metres
};

}  // namespace scumble
