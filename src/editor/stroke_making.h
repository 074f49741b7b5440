#pragma once

#include "editor/casting.h"

namespace scumble {

// The stroke that the tool leaves along a path, with as few nodes as keep it within a fraction of `pixel`, which is in
// picture heights. It has no brush, seed or level yet.
HandStroke make_stroke(const Path& path, const Sitter& sitter, const ToolSettings& settings, float pixel);

// The path itself, and those of any further hairs or feathers whose roots fall on the model.
std::vector<Path> strands_of(const Path& path, const Sitter& sitter, const ToolSettings& settings, int seed);

// Through the middle of the model's rest pose.
glm::mat4 mirror_for(Symmetry symmetry);

}  // namespace scumble
