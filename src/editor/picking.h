#pragma once

#include <optional>

#include "project/stance.h"

// What lies under the pointer. Points are in picture space: origin in the middle, y up, a height of 1.
// `seconds` is the time of the pose that is shown.

namespace scumble {

// In the scene's space. An orthographic camera sees the whole stage, however near its eye has come.
Ray line_of_sight(const Camera& camera, const Stage& stage, glm::vec2 point);

struct Pick {
  size_t subject;
  // The name that a layer's `only` takes for it: the object's, else its material's, else the model's if there are
  // several, else empty.
  std::string object;
  glm::vec3 point;  // in the scene's space
  bool operator==(const Pick&) const = default;
};

std::optional<Pick> pick(const Project& project, glm::vec2 point, double seconds);

// The same place, in the first model's rest pose; or in that model's space, if it is on another.
std::optional<glm::vec3> pick_at_rest(const Project& project, glm::vec2 point, double seconds);

// At most a few hundred points in the scene's space, which bound the object from any side. None if it is gone or
// hidden.
std::vector<glm::vec3> outline_of(const Project& project, const Pick& picked, double seconds);

// Empty if it is behind the eye. The camera must have a distance, as that of a shot or of framed_camera() has.
std::optional<glm::vec2> picture_point(const Camera& camera, glm::vec3 scene_point);

}  // namespace scumble
