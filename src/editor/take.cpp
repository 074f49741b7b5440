#include "editor/take.h"

#include <algorithm>
#include <cmath>
#include <valarray>

#include "core/median.h"
#include "project/camera.h"
#include "project/fields.h"
#include "project/keys.h"
#include "project/relief.h"
#include "project/shot.h"

namespace scumble {
namespace {

using Numbers = std::valarray<double>;

// On scales along which a move is even. The angles must have been unwound.
Numbers numbers_of(const Camera& c) {
  return {c.yaw, c.pitch, c.roll, std::log(c.distance), std::log(c.fov), c.pivot.x, c.pivot.y, c.pivot.z};
}

bool is_performed(const std::string& path) {
  return can_be_keyed(path) && !path.starts_with("camera.") && !path.starts_with("spin.");
}

// A key between two of the same value says nothing.
void drop_idle_keys(Curve& curve) {
  std::vector<Key> kept;
  for (size_t i = 0; i < curve.keys.size(); ++i) {
    const Value& value = curve.keys[i].value;
    if (i == 0 || i + 1 == curve.keys.size() || value != kept.back().value || value != curve.keys[i + 1].value)
      kept.push_back(curve.keys[i]);
  }
  curve.keys = std::move(kept);
}

}  // namespace

void Take::add(double seconds, Project project) {
  const double last = this->seconds();
  for (const Field& field : all_fields(project)) {
    if (!is_performed(field.path) || project.keys.contains(field.path)) continue;
    Value value = value_of(field.value);
    Curve& curve = edits_[field.path];
    if (!curve.keys.empty() && curve.keys.back().value == value) continue;
    if (!curve.keys.empty()) curve.set({last, curve.keys.back().value, Ease::kLinear});
    curve.set({seconds, std::move(value), Ease::kLinear});
  }
  Camera camera = project.camera;
  for (float Camera::* const angle : {&Camera::yaw, &Camera::pitch, &Camera::roll}) {
    const float before = cameras_.empty() ? camera.*angle : cameras_.back().second.*angle;
    camera.*angle += 360 * std::round((before - camera.*angle) / 360);
  }
  cameras_.emplace_back(seconds, camera);
}

void Take::take_over(const std::string& path, Curve curve, const Value& value) {
  std::erase_if(curve.keys, [&](const Key& key) { return key.seconds > seconds(); });
  curve.set({seconds(), value, Ease::kLinear});
  edits_[path] = std::move(curve);
}

// A Gaussian mean of the straight path between the samples. Past each end the path goes on as its mirror image through
// that end, so the take starts and stops just where the artist did.
Camera Take::smoothed_camera(double seconds, double spread) const {
  constexpr int kTaps = 12;  // to each side, out to three spreads
  const auto inside = [&](double time) -> Numbers {
    const auto next = std::ranges::upper_bound(cameras_.begin() + 1, cameras_.end(), time, {},
                                               [](const auto& sample) { return sample.first; });
    const auto& [start, camera] = next[-1];
    if (next == cameras_.end()) return numbers_of(camera);
    return numbers_of(camera) +
           (numbers_of(next->second) - numbers_of(camera)) * ((time - start) / (next->first - start));
  };
  const auto anywhere = [&](double time) -> Numbers {
    const double end = std::clamp(time, 0.0, this->seconds());
    return 2.0 * inside(end) - inside(std::clamp(2 * end - time, 0.0, this->seconds()));
  };
  Numbers mean = inside(seconds);
  Numbers shift(0.0, mean.size());
  double total = 0;
  for (int tap = -kTaps; tap <= kTaps; ++tap) {
    const double away = 3.0 * tap / kTaps;
    shift += std::exp(-away * away / 2) * (anywhere(seconds + away * spread) - mean);
    total += std::exp(-away * away / 2);
  }
  mean += shift / total;
  return {.yaw = wrap_angle(mean[0]),
          .pitch = wrap_angle(mean[1]),
          .roll = wrap_angle(mean[2]),
          .distance = std::min(static_cast<float>(std::exp(mean[3])), kFarthestCamera),
          .pivot = glm::clamp(glm::vec3(mean[5], mean[6], mean[7]), -kFarthestCamera, kFarthestCamera),
          .fov = std::clamp(static_cast<float>(std::exp(mean[4])), kNarrowestField, kWidestField)};
}

Keys Take::keys(float fps) const {
  constexpr double kKeysASecond = 8;
  constexpr double kLeastSpread = 0.08;  // seconds: enough to take the tremor out of a hand
  constexpr double kMostSpread = 0.5;
  std::vector<double> gaps{0};
  for (size_t i = 1; i < cameras_.size(); ++i) {
    if (cameras_[i].second != cameras_[i - 1].second) gaps.push_back(cameras_[i].first - cameras_[i - 1].first);
  }
  const double spread = std::clamp(0.7 * median(gaps), kLeastSpread, kMostSpread);

  Keys keys = edits_;
  std::erase_if(keys, [](const auto& entry) { return entry.second.keys.size() < 2; });
  const auto stride = static_cast<int>(std::ceil(fps / kKeysASecond));
  const int last = std::max(static_cast<int>(std::ceil(seconds() * fps)), 1);
  Project moment;
  const std::vector<Field> fields = camera_group(moment).fields;
  for (int frame = 0; frame < last + stride; frame += stride) {
    const double time = std::min(frame, last) / double{fps};
    moment.camera = smoothed_camera(std::min(time, seconds()), spread);
    for (const std::string_view path : kCameraPaths)
      keys[std::string(path)].set({time, value_of(find_field(fields, path).value)});
  }
  for (auto& [path, curve] : keys) drop_idle_keys(curve);
  return keys;
}

void Take::lay_on(Project& project) const {
  const auto performed = static_cast<float>(clip_length(project));
  Keys laid = keys(project.output.fps);
  // A relief has no turntable for keys to hold still, so a view that stood still stays free to be cropped.
  const auto is_first = [&](const auto& sample) { return sample.second == cameras_.front().second; };
  if (has_relief(project) && laid.size() > kCameraPaths.size() && std::ranges::all_of(cameras_, is_first)) {
    const double end = laid.at("camera.yaw").keys.back().seconds;
    std::erase_if(laid, [](const auto& entry) { return entry.first.starts_with("camera."); });
    for (auto& [path, curve] : laid) curve.set({end, curve.keys.back().value, Ease::kLinear});
  }
  for (auto& [path, curve] : laid) project.keys[path] = std::move(curve);
  drop_stray_keys(project);
  Output& output = project.output;
  output.frames = 0;
  output.seconds = 0;
  // The models go on turning at the speed at which they did.
  if (output.turn == Turn::kObject)
    output.turntable =
        std::clamp(output.turntable * static_cast<float>(clip_length(project)) / performed, -kMostTurn, kMostTurn);
  if (output.turn == Turn::kCamera) output.turn = Turn::kAuto;
}

}  // namespace scumble
