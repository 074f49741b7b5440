#pragma once

#include "core/image.h"

namespace scumble {

// A depth map or a grid of elevations, in its file's own units. It has at least one value.
struct Heights {
  Raster<float> values;          // not a number where the file says that it has no data
  float step = 0;                // between the values that the file can hold; 0 for floats
  bool is_deep = false;          // over eight bits
  bool is_elevation = false;     // as far as the file tells: then it is in metres
  bool could_be_metres = false;  // of unsigned words, which may hide signed ones and marks for no data
};

// Whether each value could be a height on Earth, as a signed word, or is one of the usual marks for no data.
bool could_be_metres(const Raster<float>& words);

// It leaves any other heights alone.
void read_words_as_metres(Heights& heights);

}  // namespace scumble
