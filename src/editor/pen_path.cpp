#include "editor/pen_path.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace scumble {
namespace {

void measure_along(Path& path) {
  for (size_t i = 1; i < path.size(); ++i)
    path[i].along = path[i - 1].along + glm::distance(path[i - 1].point, path[i].point);
}

// An exponential filter, both ways, so that the line does not lag. Past each end the path is taken to go on mirrored,
// which holds the end in its place. `reach` is in points.
void smooth(Path& path, float reach) {
  const auto count = static_cast<ptrdiff_t>(path.size());
  const ptrdiff_t margin = std::min(count - 1, static_cast<ptrdiff_t>(8 * reach) + 1);
  std::vector<glm::vec2> points;
  for (ptrdiff_t i = -margin; i < count + margin; ++i) {
    const ptrdiff_t end = std::clamp<ptrdiff_t>(i, 0, count - 1);
    points.push_back(2.0F * path[end].point - path[2 * end - i].point);
  }
  const float carried = std::exp(-1 / reach);
  for (size_t i = 1; i < points.size(); ++i) points[i] = glm::mix(points[i], points[i - 1], carried);
  for (size_t i = points.size() - 1; i-- > 0;) points[i] = glm::mix(points[i], points[i + 1], carried);
  const std::array misses{path.front().point - points[margin], path.back().point - points[margin + count - 1]};
  for (ptrdiff_t i = 0; i < count; ++i)
    path[i].point =
        points[margin + i] + glm::mix(misses[0], misses[1], static_cast<float>(i) / static_cast<float>(count - 1));
  measure_along(path);
}

// A hair is thick at its root. Any other stroke lands quickly, and lifts slowly.
void taper(Path& path, const ToolSettings& settings) {
  const float length = path.back().along;
  const float amount = kPercent * settings.taper;
  const float width = kPercent * settings.size;
  const float depth = std::min(2.5F * amount, 1.0F) * glm::smoothstep(1.0F, 4.0F, length / width);
  const bool is_hair = settings.touch.tool == Tool::kHair;
  const float head = std::min(0.4F * length, 6 * width) * amount;
  const float tail = is_hair ? length * std::min(2 * amount, 1.0F) : std::min(0.6F * length, 14 * width) * amount;
  const auto eased = [](float share) { return share >= 1 ? 1 : share * (2 - share); };
  for (PathPoint& each : path) {
    if (depth == 0) return;
    each.pressure = 1 - depth * (1 - (is_hair ? 1 : eased(each.along / head)) * eased((length - each.along) / tail));
  }
}

}  // namespace

PathPoint between(const PathPoint& from, const PathPoint& to, float share) {
  return {glm::mix(from.point, to.point, share), glm::mix(from.along, to.along, share),
          glm::mix(from.pressure, to.pressure, share), glm::mix(from.seconds, to.seconds, share)};
}

Path spaced_out(const Path& path, float spacing) {
  Path spaced{path.front()};
  for (size_t i = 1; i < path.size();) {
    const float along = spacing * static_cast<float>(spaced.size());
    if (along > path[i].along + 1e-3F * spacing) {
      ++i;
    } else {
      spaced.push_back(
          between(path[i - 1], path[i], (along - path[i - 1].along) / (path[i].along - path[i - 1].along)));
    }
  }
  return spaced;
}

Path path_of(std::span<const PenSample> samples, const ToolSettings& settings, float pixel) {
  constexpr float kMostPoints = 20000;
  constexpr float kStrongestReach = 0.035F;  // picture heights
  constexpr float kLeastReach = 0.6F;        // pixels, which takes out the steps from one to the next
  Path path;
  float firmest = 0;
  for (const PenSample& sample : samples) {
    firmest = std::max(firmest, sample.pressure.value_or(1));
    if (path.empty() || glm::distance(sample.point, path.back().point) > 0.01F * pixel)
      path.push_back(
          {sample.point, 0, sample.pressure.value_or(1), static_cast<float>(sample.seconds - samples.front().seconds)});
  }
  measure_along(path);
  const float radius = std::max(kPercent * settings.size / 2 * width_at(settings.touch, firmest), pixel / 4);
  const bool is_ribbon = lays_paint(settings) && !is_stamped(settings.touch);
  if (path.back().along < (is_ribbon ? 2 * radius : pixel)) {
    const glm::vec2 middle = (path.front().point + path.back().point) / 2.0F;
    if (!is_ribbon) return {{middle, 0, firmest}};
    const glm::vec2 drift = path.back().point - path.front().point;
    const glm::vec2 reach = radius * (glm::length(drift) > 2 * pixel ? glm::normalize(drift) : glm::vec2(1, 0));
    path = {{middle - reach, 0, firmest}, {middle + reach, 2 * radius, firmest, path.back().seconds}};
  }
  const float step = path.back().along / std::clamp(std::ceil(path.back().along / pixel), 2.0F, kMostPoints);
  const PathPoint last = path.back();
  path = spaced_out(path, step);
  path.back() = last;
  smooth(path, (kLeastReach * pixel + kStrongestReach * std::pow(kPercent * settings.stabiliser, 1.5F)) / step);
  if (lays_paint(settings) && !samples.front().pressure) taper(path, settings);
  return path;
}

}  // namespace scumble
