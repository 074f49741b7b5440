#pragma once

#include "editor/pen_path.h"
#include "editor/sitter.h"

// Gives each point of a path a depth. It only ever moves along its own line of sight, so it stays under the pointer.

namespace scumble {

struct Cast {
  PathPoint on_path;
  float depth = 0;
  Foot foot;  // that carries it
  bool is_in_air = false;
  bool ends_piece = false;
  glm::vec3 normal{0};  // for whoever has asked normal_toward()
};

// Onto the surface. Where the path runs off the model it goes on at the depth that it had, and where the surface jumps
// in depth it is parted. A path that never meets the model lies as deep as the nearest part of it.
std::vector<Cast> cast_on_surface(const Path& path, const Sitter& sitter);

// In a plane through the first point's place on the surface, at an angle to that surface in degrees. A stiffness
// below 1 brings that plane nearer to the picture's.
std::vector<Cast> cast_from_root(const Path& path, const Sitter& sitter, float elevation, float stiffness);

// In the model's pose, and on the side that the line of sight meets.
glm::vec3 normal_toward(const Sitter& sitter, const Cast& cast);

}  // namespace scumble
