#pragma once

#include <algorithm>

#include "gl/program.h"
#include "project/project.h"

// What both a frame's features and a layer's are decided by.

namespace scumble {

inline gl::Features those_wanted(std::initializer_list<std::pair<std::string_view, bool>> choices) {
  gl::Features features;
  for (const auto& [name, wanted] : choices) {
    if (wanted) features.insert(name);
  }
  return features;
}

inline bool masks_cast_shadows(const Layer* layer) { return layer->mask.cast != Mask{}.cast; }

inline bool is_one_rigid_model(const Project& project) {
  return project.subjects.size() == 1 && project.subjects.front().model->rig.points.empty();
}

inline bool has_cutouts(const Subject& subject) {
  return subject.model->mesh.is_cloud || std::ranges::any_of(subject.model->materials, &Material::is_cutout);
}

}  // namespace scumble
