#pragma once

#include <optional>
#include <span>

#include "geometry/model.h"

namespace scumble {

struct Ray {
  glm::vec3 origin;
  glm::vec3 direction;
};

struct RayHit {
  float distance;  // in lengths of the ray's direction
  size_t triangle;
  glm::vec2 weights;
};

// Whether there is any surface at that place: none is round a leaf, or round a point of a cloud.
bool is_drawn(const Model& model, size_t triangle, glm::vec2 weights);

// The nearest place along a ray at which the model is drawn, from either side, while it is in that pose.
std::optional<RayHit> first_hit(const Model& model, std::span<const uint32_t> clips, double seconds, const Ray& ray);

}  // namespace scumble
