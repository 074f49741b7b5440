#pragma once

#include <memory>

#include "geometry/ray.h"

struct RTCSceneTy;

namespace scumble {

// A place on a mesh, which holds however the vertices move.
struct Foot {
  uint32_t triangle = 0;
  glm::vec2 weights{0};  // of its second and third corners
  bool operator==(const Foot&) const = default;
};

// A model in one pose, sorted for many questions. It takes as long to make as dozens of calls of first_hit().
class SurfaceIndex {
 public:
  // The model must outlive it.
  SurfaceIndex(const Model& model, std::vector<glm::vec3> vertices);
  explicit SurfaceIndex(const Model& model);  // in its rest pose

  std::optional<RayHit> first_hit(const Ray& ray) const;

  // Of two sides of a thin part, it prefers the one whose normal is nearer to `normal`, which may be zero.
  Foot nearest(glm::vec3 point, glm::vec3 normal = glm::vec3(0)) const;

  std::array<glm::vec3, 3> corners(uint32_t triangle) const;
  glm::vec3 place(Foot foot) const;

 private:
  const Model& model_;
  std::vector<glm::vec3> vertices_;
  std::shared_ptr<RTCSceneTy> scene_;
};

}  // namespace scumble
