#pragma once

#include "solids.h"

// What the lighthouse stands on.

namespace scumble {

constexpr float kIslandTop = 1.9F;
constexpr glm::vec3 kWhitewash{0.97F, 0.96F, 0.92F};
constexpr glm::vec3 kRedPaint{0.86F, 0.3F, 0.24F};
constexpr glm::vec3 kMasonry{0.86F, 0.82F, 0.75F};

void add_island(const Site& ground);

}  // namespace scumble
