#pragma once

#include <glm/mat4x4.hpp>

#include "project/project.h"

namespace scumble {

// Where a model is at one moment, and how far through its clips.
struct Stance {
  glm::mat4 scene_from_model{1};  // turns, moves and scales it evenly
  std::vector<uint32_t> clips;
  double seconds = 0;
  bool visible = true;
  glm::vec3 position{0};  // the subject's, which is part of that map
};

// Those that the subject's `clip` names.
std::vector<uint32_t> chosen_clips(const Subject& subject);

// How many frames the subject takes to play its clips once, or 0.
double playing_frames(const Project& project, Subject subject);

// By its keys and its clip, but not the turntable. A `lag` looks a little earlier or later, as motion blur and trails
// do, without crossing the jump at the end of a clip that is no cycle.
Stance stance_at(const Project& project, size_t subject, double seconds, double lag = 0);

// All the places that the models reach during the clip, in the scene's space. It has no points if none is ever visible.
struct Stage {
  std::vector<glm::vec3> outline;
  glm::vec3 center{0};
  float radius = 1;
  float floor = 0;  // along the up axis. It does not follow a model's `position`
};
Stage stage_of(const Project& project);

}  // namespace scumble
