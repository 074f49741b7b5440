#include "project/keys.h"

#include <algorithm>

#include "core/error.h"
#include "param/field_text.h"
#include "project/fields.h"

namespace scumble {

bool can_be_keyed(std::string_view path) {
  return !path.starts_with("output.") && !path.starts_with("hold.") && path != "camera.up";
}

bool is_camera_keyed(const Project& project) {
  return std::ranges::any_of(kCameraPaths, [&](std::string_view path) { return project.keys.contains(path); });
}

Field field_of(Key& key, const Field& parameter) {
  return {parameter.path, parameter.info, reference_to(key.value), parameter.applies};
}

std::vector<Field> fields_and_keys(Project& project) {
  std::vector<Field> fields = all_fields(project);
  for (size_t i = 0, count = fields.size(); i < count; ++i) {
    const auto curve = project.keys.find(fields[i].path);
    if (curve == project.keys.end()) continue;
    for (Key& key : curve->second.keys) fields.push_back(field_of(key, fields[i]));
  }
  for (ImageRef& brush : project.handwork.brushes) {
    if (!brush.source.empty()) fields.push_back(hand_brush_field(brush));
  }
  for (size_t slot = 0; slot < project.paintings.size(); ++slot) fields.push_back(painting_field(project, slot));
  return fields;
}

Field add_key(Project& project, const Field& parameter, double seconds, std::string_view text, Ease ease) {
  if (!can_be_keyed(parameter.path)) throw UsageError("{} holds for the whole clip, and takes no keys", parameter.path);
  if (seconds < 0 || seconds > kLatestKey)
    throw UsageError("a key of {} must lie from 0 to {} seconds", parameter.path, kLatestKey);
  Key key{seconds, value_of(parameter.value), ease};
  set_from_text(field_of(key, parameter), text);
  Curve& curve = project.keys[parameter.path];
  curve.set(std::move(key));
  return field_of(curve.keys[curve.key_at(seconds) - curve.keys.data()], parameter);
}

void apply_keys(const Keys& keys, const std::vector<Field>& fields, double seconds, double lag) {
  for (const Field& field : fields) {
    if (const auto curve = keys.find(field.path); curve != keys.end())
      assign(field.value, curve->second.at(seconds, *field.info, lag));
  }
}

double accumulated(const Keys& keys, const Field& rate, double seconds) {
  const auto curve = keys.find(rate.path);
  return curve != keys.end() ? curve->second.integral(seconds, *rate.info) : *std::get<float*>(rate.value) * seconds;
}

std::vector<double> key_times(const Keys& keys) {
  std::vector<double> times;
  for (const auto& [path, curve] : keys) std::ranges::transform(curve.keys, std::back_inserter(times), &Key::seconds);
  std::ranges::sort(times);
  times.erase(std::ranges::unique(times, [](double a, double b) { return b - a < kSameMoment; }).begin(), times.end());
  return times;
}

void remove_keys_of(Project& project, std::string_view group) {
  std::erase_if(project.keys, [&](const auto& entry) { return entry.first.starts_with(std::string(group) + "."); });
}

void drop_stray_keys(Project& project) {
  if (project.keys.empty()) return;
  const std::vector<Field> fields = all_fields(project);
  std::erase_if(project.keys, [&](const auto& entry) {
    return entry.second.keys.empty() || std::ranges::count(fields, entry.first, &Field::path) == 0;
  });
}

}  // namespace scumble
