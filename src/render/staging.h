#pragma once

#include "project/shot.h"

namespace scumble {

// A shot in stage space: the scene, moved and scaled so that the unit sphere just holds all the places that the models
// reach during the clip. The ground and the backdrop are laid out in it, and so hold still.
struct Staging {
  struct Moment {
    Camera camera;
    std::vector<Stance> stances;  // whose maps lead to stage space
    float setback;  // of an orthographic view behind its eye, to where the models and the ground are all in front

    glm::mat4 view_from_stage() const;
  };

  Moment now;
  Moment earlier;  // that trails or the motion pass look back to; otherwise the same
  float ground_level = 0;
  float ground_reach = 0;
  float file_units = 1;  // of the first model, to one of the stage's
};

// Trails are measured over this many seconds.
inline constexpr double kTrailLag = 1.0 / 48;

Staging staging_of(const Shot& shot, bool has_trails);

// Each turns, moves and scales a body evenly. `subject` matters only to a model.
glm::mat4 view_from_body(const Staging& staging, const Staging::Moment& moment, Body body, size_t subject);

}  // namespace scumble
