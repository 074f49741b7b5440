#include "project/shot.h"

#include <cmath>

#include "project/camera.h"

namespace scumble {

int clip_length(const Output& output) {
  constexpr float kDefaultSeconds = 4;
  return output.frames > 0 ? output.frames : static_cast<int>(std::lround(kDefaultSeconds * output.fps));
}

void advance_spin(Project& project, double seconds) {
  Camera& camera = project.camera = framed_camera(project);
  camera.yaw = wrap_angle(camera.yaw + project.spin.yaw * seconds);
  camera.pitch = wrap_angle(camera.pitch + project.spin.pitch * seconds);
  camera.roll = wrap_angle(camera.roll + project.spin.roll * seconds);
}

Shot shot_at(Shot start, int frame) {
  Project& project = start.project;
  advance_spin(project, frame / static_cast<double>(project.output.fps));
  if (project.spin == Spin{}) {
    const double turned = static_cast<double>(project.output.turntable) * frame / clip_length(project.output);
    project.camera.yaw = wrap_angle(project.camera.yaw + turned);
  }
  start.frame = frame;
  return start;
}

}  // namespace scumble
