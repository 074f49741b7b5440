#include "editor/keying.h"

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "project/camera.h"
#include "project/fields.h"
#include "project/keys.h"
#include "project/shot.h"

namespace scumble {
namespace {

template <class Change>
void change_keys_at(Project& project, double seconds, Change change) {
  for (auto& [path, curve] : project.keys) {
    const Key* found = curve.key_at(seconds);
    if (found == nullptr) continue;
    const Key key = *found;
    curve.remove(seconds);
    change(curve, key);
  }
  drop_stray_keys(project);
}

}  // namespace

double key_seconds(const Project& project, std::string_view path, int frame) {
  const double seconds =
      held_seconds(project, frame, path.starts_with("camera.") ? project.hold.camera : project.hold.pose);
  const auto curve = project.keys.find(path);
  if (curve == project.keys.end() || curve->second.keys.empty()) return seconds;
  const auto gap = [&](const Key& key) { return std::abs(key.seconds - seconds); };
  const Key& nearest = *std::ranges::min_element(curve->second.keys, {}, gap);
  return gap(nearest) * project.output.fps <= 0.5 ? nearest.seconds : seconds;
}

bool has_key(const Project& project, std::string_view path, int frame) {
  const auto curve = project.keys.find(path);
  return curve != project.keys.end() && curve->second.key_at(key_seconds(project, path, frame)) != nullptr;
}

void toggle_keys(Project& project, std::span<const std::string_view> paths, int frame) {
  const int frames = std::exchange(project.output.frames, clip_length(project));
  const double turn = camera_turn(project, frame);
  const bool removes = std::ranges::all_of(paths, [&](std::string_view path) { return has_key(project, path, frame); });
  const auto apply = [&] {
    for (const std::string_view path : paths) {
      if (removes) {
        project.keys.find(path)->second.remove(key_seconds(project, path, frame));
      } else {
        key_present_value(project, path, frame);
      }
    }
    drop_stray_keys(project);
  };
  apply();
  // The view stays as it is though the first key stops the turntable.
  if (const double lost = turn - camera_turn(project, frame); lost != 0) {
    spin_camera(project, {lost, 0, 0});
    if (!removes) apply();
  }
  project.output.frames = frames;
}

std::vector<std::string> edited_keyed_paths(Project before, Project& edited) {
  std::vector<std::string> paths;
  if (edited.keys.empty()) return paths;
  const std::vector<Field> earlier = all_fields(before);
  for (const Field& field : all_fields(edited)) {
    if (!edited.keys.contains(field.path) || !before.keys.contains(field.path)) continue;
    if (value_of(field.value) != value_of(find_field(earlier, field.path).value)) paths.push_back(field.path);
  }
  // A key of the camera is of all of it, or a later zoom would begin before this key.
  if (std::ranges::find_first_of(paths, kCameraPaths) != paths.end()) {
    for (const std::string_view path : kCameraPaths) {
      if (edited.keys.contains(path)) paths.emplace_back(path);
    }
  }
  return paths;
}

void key_present_value(Project& project, std::string_view path, int frame) {
  if (std::ranges::count(kCameraPaths, path) > 0) {
    project.camera = framed_camera(project);
    project.camera.from = {};
  }
  const double seconds = key_seconds(project, path, frame);
  Value value = value_of(find_field(all_fields(project), path).value);
  Curve& curve = project.keys[std::string(path)];
  const Key* earlier = curve.key_at(seconds);
  curve.set({seconds, std::move(value), earlier != nullptr ? earlier->ease : Ease::kSmooth});
}

void go_there_and_back(Project& project) {
  const std::vector<double> times = key_times(project.keys);
  if (times.empty() || times.back() == 0) throw UsageError("there are no keys to play there and back");
  if (2 * times.back() > kLatestKey) throw UsageError("there and back would take over {} seconds", kLatestKey);
  for (auto& [path, curve] : project.keys) {
    const std::vector<Key> there = curve.keys;
    for (size_t i = 0; i < there.size(); ++i) {
      // A span's easing, and the value that a hold keeps, are those of its earlier key.
      const Key& earlier = there[i > 0 ? i - 1 : 0];
      const Ease ease =
          earlier.ease == Ease::kIn ? Ease::kOut : (earlier.ease == Ease::kOut ? Ease::kIn : earlier.ease);
      curve.set({2 * times.back() - there[i].seconds, (ease == Ease::kHold ? earlier : there[i]).value, ease});
    }
  }
  project.output.frames = 0;
  project.output.seconds = 0;
}

void move_keys(Project& project, double from, double to) {
  change_keys_at(project, from, [&](Curve& curve, const Key& key) { curve.set({to, key.value, key.ease}); });
}

void remove_keys(Project& project, double seconds) {
  change_keys_at(project, seconds, [](Curve& /*curve*/, const Key& /*key*/) {});
}

void ease_keys(Project& project, double seconds, Ease ease) {
  change_keys_at(project, seconds, [&](Curve& curve, const Key& key) { curve.set({key.seconds, key.value, ease}); });
}

}  // namespace scumble
