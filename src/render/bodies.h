#pragma once

#include <glm/mat4x4.hpp>

#include "geometry/patch_tree.h"
#include "project/project.h"
#include "render/gpu_model.h"

namespace scumble {

// A mesh that carries particles.
struct GpuBody {
  explicit GpuBody(const std::shared_ptr<const Model>& source) : model(source), tree(source->mesh) {}
  GpuModel model;
  PatchTree tree;
};

// The backdrop is a ball round the eye, and the ground is a square. Both have y up, and neither is ever drawn.
std::shared_ptr<const Model> make_backdrop();
std::shared_ptr<const Model> make_ground();

// Of the model's lowest point, along the camera's up axis.
float ground_level(const Project& project);

// Turns, moves and scales a body evenly.
glm::mat4 view_from_body(const Project& project, Body body);

}  // namespace scumble
