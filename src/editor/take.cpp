#include "editor/take.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

#include "project/camera.h"

namespace scumble {
namespace {

Camera between(Camera from, const Camera& to, float share) {
  const auto turn = [&](float& angle, float target) { angle = wrap_angle(angle + share * wrap_angle(target - angle)); };
  turn(from.yaw, to.yaw);
  turn(from.pitch, to.pitch);
  turn(from.roll, to.roll);
  from.distance = std::lerp(from.distance, to.distance, share);
  from.fov = std::lerp(from.fov, to.fov, share);
  from.pivot += share * (to.pivot - from.pivot);
  return from;
}

}  // namespace

void Take::add(double seconds, const Shot& shot) {
  // Of a stretch in which nothing changes, only the two ends are kept.
  const size_t count = samples_.size();
  if (count >= 2 && samples_[count - 1].shot == shot && samples_[count - 2].shot == shot) samples_.pop_back();
  samples_.push_back({seconds, shot});
}

int Take::frame_count(float fps) const { return static_cast<int>(std::ceil(seconds() * fps)) + 1; }

Shot Take::shot_at(int frame, float fps) const {
  const double now = frame / static_cast<double>(fps);
  const auto next = std::ranges::upper_bound(samples_.begin() + 1, samples_.end(), now, {}, &Sample::seconds);
  const Sample& last = *(next - 1);
  Shot shot = last.shot;
  shot.frame = frame;
  if (next != samples_.end() && next->shot.project.subject == shot.project.subject) {
    const auto share = static_cast<float>(std::max(now - last.seconds, 0.0) / (next->seconds - last.seconds));
    shot.project.camera = between(shot.project.camera, next->shot.project.camera, share);
  }
  return shot;
}

}  // namespace scumble
