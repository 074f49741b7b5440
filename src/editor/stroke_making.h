#pragma once

#include "editor/casting.h"

namespace scumble {

struct Strand {
  Path path;
  float stiffness = 1;
};

// The stroke that the tool leaves along a path, with as few nodes as keep it within a fraction of `pixel`, which is in
// picture heights. It has no brush, seed or level yet, and no nodes if it had to stay on a surface that it never met.
HandStroke make_stroke(const Strand& strand, const Sitter& sitter, const ToolSettings& settings, float pixel);

// The path itself, and those of any further hairs or feathers whose roots fall on the model.
std::vector<Strand> strands_of(const Path& path, const Sitter& sitter, const ToolSettings& settings, int seed);

// Through the middle of the model's rest pose.
glm::mat4 mirror_for(Symmetry symmetry);

}  // namespace scumble
