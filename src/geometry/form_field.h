#pragma once

#include <glm/mat2x3.hpp>

#include "geometry/volume.h"

namespace scumble {

// The mean of n·nᵀ over the surface near each cell: xx, yy, zz, and then yz, zx, xy. In the tangent plane, the
// direction in which it is least is the one in which the surface bends least: along a limb, or a crease. Wider and
// wider neighbourhoods are mixed in, so that a flat face takes its direction from the shape round it.
Volume<glm::mat2x3> form_field(const Model& model);

}  // namespace scumble
