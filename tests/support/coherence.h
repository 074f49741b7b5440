#pragma once

#include "project/project.h"

namespace scumble::test {

// How steadily paint sticks to a ball that turns by a degree a frame, within 45° of facing the camera.
// Brightness is taken at the scale of strokes, and each frame is compared with the last one, moved as the ball moved.
struct Coherence {
  double contrast;  // the spread of that brightness, from 0 to 1
  double flicker;   // what still changes, as a multiple of the contrast
  double pops;      // the share of pixels that change by more than the contrast
  double sliding;   // that flicker, over what changes with the motion left in: near 0 sticks
};

// The project's model must be a ball. Its camera and output are replaced.
Coherence coherence_of(const Project& project);

}  // namespace scumble::test
