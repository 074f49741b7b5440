#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <functional>
#include <span>

namespace scumble {

// A shell is the triangles that hang together by edges which just two of them share. `signs` has a place for each
// triangle of the mesh: -1 for those of the shell that are wound against its first, and 1 for its others.
using VisitShell = std::function<void(std::span<const uint32_t> shell, std::span<const int8_t> signs)>;

// Corners that meet must have the same number.
void for_each_shell(std::span<const glm::uvec3> triangles, const VisitShell& visit);

}  // namespace scumble
