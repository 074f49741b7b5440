#pragma once

#include "geometry/mesh_builder.h"
#include "geometry/model.h"

namespace scumble {

// Makes them sum to 1. Each must be over 0.
void normalize_weights(std::span<Influence> influences);

// Gives a model its rig, and as its mesh the rig's surface at rest. The soup's corners number the rig's points, its
// normals are as those are bound, and its positions are left empty. Throws Error if there is no surface.
void set_rigged_surface(Model& model, Soup soup, Rig rig);

}  // namespace scumble
