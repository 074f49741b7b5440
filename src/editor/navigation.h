#pragma once

#include "project/project.h"

// Moves of the camera. Points and drags are in picture space: origin in the middle, y up, a height of 1.
// `seconds` is the time of the pose that is shown.

namespace scumble {

// The model follows the pointer. A relief cannot turn, and pans.
void orbit(Project& project, glm::vec2 drag);
void pan(Project& project, glm::vec2 drag);

// Multiplies the distance to whatever is at `point`, which stays where it is in the picture.
void zoom(Project& project, glm::vec2 point, float factor, double seconds = 0);

// The camera turns to that point of the scene, and orbits it from then on. The eye stays where it is; an orthographic
// camera slides instead, and keeps its direction and scale.
void pivot_on(Project& project, glm::vec3 point);

// The front is the side toward +z, or toward -y if z is up. The right is toward +x.
enum class Side : uint8_t { kFront, kBack, kLeft, kRight, kTop, kBottom, kThreeQuarters };

// An automatic framing stays automatic.
void view_from(Project& project, Side side);

// Frames the model afresh, if that is a change.
void set_up_axis(Project& project, UpAxis up);

// The inverse of light_in_view().
void aim_light(Project& project, glm::vec3 direction_in_view, size_t index = 0);

// Puts the focal point on the model there, if that is on it.
void focus_on(Project& project, glm::vec2 point, double seconds = 0);

// Brings the whole model into view, from the same side.
void frame_model(Project& project);

}  // namespace scumble
