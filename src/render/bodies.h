#pragma once

#include "render/deformer.h"

namespace scumble {

// A mesh that carries particles.
struct GpuBody {
  explicit GpuBody(const std::shared_ptr<const Model>& source) : model(source), tree(source->mesh) {}
  GpuBody(const GpuBody&) = delete;
  GpuBody& operator=(const GpuBody&) = delete;
  ~GpuBody() = default;

  GpuModel model;
  PatchTree tree;
  std::optional<Deformer> deformer;  // if it has a rig
};

// The backdrop is a ball round the eye, and the ground is a square. Both have y up, and neither is ever drawn.
std::shared_ptr<const Model> make_backdrop();
std::shared_ptr<const Model> make_ground();

}  // namespace scumble
