#pragma once

#include <memory>

#include "geometry/model.h"

namespace scumble {

// The mesh's vertices, in model space.
std::vector<glm::vec3> rest_vertices(const Mesh& mesh);
std::vector<glm::vec3> posed_vertices(const Model& model, std::span<const uint32_t> clips, double seconds);

// At most a few hundred of the points, whose hull is near that of them all.
std::vector<glm::vec3> hull_points(const std::vector<glm::vec3>& points);

// The longest of them.
double clip_seconds(const Rig& rig, std::span<const uint32_t> clips);

// A few thousand points whose hull is near that of all the places that the model reaches while those clips play.
// It is worked out once, and remembered while the model lasts.
std::shared_ptr<const std::vector<glm::vec3>> outline_of(const std::shared_ptr<const Model>& model,
                                                         const std::vector<uint32_t>& clips);

}  // namespace scumble
