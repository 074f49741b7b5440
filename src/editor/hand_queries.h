#pragma once

#include "editor/sitter.h"

// What the artist may want to know of the strokes that are there.

namespace scumble {

// Of the hand stroke on top there, or else of the model before it is lit. Nothing, if neither is there.
std::optional<Color> color_under(const Shot& shot, glm::vec2 point, SurfaceCache& cache);

// The colours of the latest strokes, newest first.
std::vector<Color> recent_colors(const Handwork& handwork, size_t most);

// A run of a directing stroke that is in view, in picture space.
struct Trace {
  std::vector<glm::vec2> points;
  float width;
  bool undoes;
};

// Of the strokes that a directing tool has left; for a mask, on the shot's layer.
std::vector<Trace> traces_of(const Shot& shot, Tool tool, SurfaceCache& cache);

}  // namespace scumble
