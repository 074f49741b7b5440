#pragma once

#include <optional>
#include <span>

#include "editor/tool_settings.h"

namespace scumble {

struct PenSample {
  glm::vec2 point;                // picture space
  std::optional<float> pressure;  // from 0 to 1; a mouse has none
  double seconds = 0;
};

// Lengths are in picture heights.
struct PathPoint {
  glm::vec2 point;
  float along = 0;
  float pressure = 1;
  float seconds = 0;  // from the start
};
using Path = std::vector<PathPoint>;

PathPoint between(const PathPoint& from, const PathPoint& to, float share);

// The samples, of which there is at least one, as points that lie about a pixel apart: smoothed, and tapered if they
// have no pressure. A click is drawn out into a dab.
Path path_of(std::span<const PenSample> samples, const ToolSettings& settings, float pixel);

// A point for each stamp.
Path spaced_out(const Path& path, float spacing);

}  // namespace scumble
