#pragma once

#include "geometry/mesh_builder.h"
#include "io/fbx_nodes.h"

namespace scumble {

// Appends one mesh of a node: its triangles to the soup, with positions as they are bound, and its points, bones and
// morphs to the rig.
void add_fbx_mesh(const aiMesh& mesh, uint32_t node, uint32_t object, FbxNodes& nodes, Soup& soup, Rig& rig);

}  // namespace scumble
