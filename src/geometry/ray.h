#pragma once

#include <optional>

#include "geometry/mesh.h"

namespace scumble {

// The nearest point of the mesh along a ray, from either side. It tries every triangle.
std::optional<glm::vec3> first_hit(const Mesh& mesh, glm::vec3 origin, glm::vec3 direction);

}  // namespace scumble
