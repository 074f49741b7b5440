#pragma once

#include <span>

#include "geometry/mesh_builder.h"

namespace scumble {

// Gives each corner whose normal is zero a smooth one, which stays hard across creases. So it does for all, if most
// have nothing to do with the surface. Those of one shell end up on the same side of it, however its faces are wound.
void mend_normals(std::span<const glm::vec3> positions, std::span<SoupTriangle> triangles);

}  // namespace scumble
