#pragma once

#include <glm/vec4.hpp>

#include "geometry/volume.h"

namespace scumble {

// How much of the sky the mesh hides from each cell. For a surface with the normal n, the share is dot(xyz, n) + w.
// It falls to nothing at the volume's sides.
Volume<glm::vec4> occlusion_field(const Model& model);

}  // namespace scumble
