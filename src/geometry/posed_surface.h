#pragma once

#include <unordered_map>

#include "geometry/fans.h"
#include "geometry/surface_index.h"

namespace scumble {

// A model in one pose, as the tools that paint on it need to know it.
class PosedSurface {
 public:
  PosedSurface(std::shared_ptr<const Model> model, std::span<const uint32_t> clips, double seconds);

  const Model& model() const { return *model_; }
  const SurfaceIndex& index() const { return index_; }

  // How the surface has turned there since the rest pose. It must agree with shaders/pose_triangles.comp and
  // pose_vertices.comp, or a hair would not lie where it was drawn.
  glm::quat turn_at(Foot foot) const;

 private:
  glm::quat turn_of_vertex(uint32_t vertex) const;

  std::shared_ptr<const Model> model_;
  SurfaceIndex index_;
  Fans fans_;  // empty if it never moves
  mutable std::unordered_map<uint32_t, glm::quat> turns_;
};

}  // namespace scumble
