#include "param/values.h"

#include <fnmatch.h>
#include <glm/common.hpp>

#include <algorithm>

#include "core/text.h"

namespace scumble {

Color Ramp::at(float place) const {
  const auto after = std::ranges::upper_bound(stops, place, {}, &RampStop::place);
  if (after == stops.begin()) return after->color;
  const RampStop& before = after[-1];
  if (after == stops.end()) return before.color;
  const float share = (place - before.place) / (after->place - before.place);
  return Color::from_unit(glm::mix(before.color.unit(), after->color.unit(), share));
}

float Polyline::at(float x) const {
  const auto next = std::ranges::upper_bound(points, x, {}, [](glm::vec2 point) { return point.x; });
  if (next == points.begin()) return next->y;
  const glm::vec2 last = next[-1];
  return next == points.end() ? last.y : glm::mix(last.y, next->y, (x - last.x) / (next->x - last.x));
}

std::vector<std::string> NameList::names() const {
  std::vector<std::string> list;
  for (const std::string_view piece : split(text, ',')) {
    if (!trim(piece).empty()) list.emplace_back(trim(piece));
  }
  return list;
}

bool NameList::matches(const std::string& name) const {
  return std::ranges::any_of(names(), [&](const std::string& pattern) {
    return pattern == name || fnmatch(pattern.c_str(), name.c_str(), FNM_NOESCAPE) == 0;
  });
}

}  // namespace scumble
