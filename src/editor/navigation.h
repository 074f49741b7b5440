#pragma once

#include "project/project.h"

// Moves of the camera. Points and drags are in picture space: origin in the middle, y up, a height of 1.
// `seconds` is the time of the pose that is shown.

namespace scumble {

// The model follows the pointer.
void orbit(Project& project, glm::vec2 drag);
void pan(Project& project, glm::vec2 drag);

// Multiplies the distance to whatever is at `point`, which stays where it is in the picture.
void zoom(Project& project, glm::vec2 point, float factor, double seconds = 0);

// Puts the focal point on the model there, if that is on it.
void focus_on(Project& project, glm::vec2 point, double seconds = 0);

// Brings the whole model into view, from the same side.
void frame_model(Project& project);

}  // namespace scumble
