#include "io/raw_model.h"

#include "core/limits.h"
#include "geometry/polygon.h"
#include "io/files.h"
#include "io/model_mending.h"
#include "io/words.h"

namespace scumble {

void add_polygon(std::vector<SoupTriangle>& triangles, std::span<const glm::dvec3> positions,
                 std::span<const SoupCorner> corners, uint32_t material, uint32_t object) {
  if (corners.size() == 3) triangles.push_back({{corners[0], corners[1], corners[2]}, material, object});
  if (corners.size() <= 3) return;
  std::vector<glm::dvec3> outline;
  outline.reserve(corners.size());
  for (const SoupCorner& corner : corners) outline.push_back(positions[corner.position]);
  for (const glm::uvec3 cut : triangulate(outline))
    triangles.push_back({{corners[cut.x], corners[cut.y], corners[cut.z]}, material, object});
}

void check_estimated_size(const std::filesystem::path& path, size_t (*count_in_line)(std::string_view),
                          std::string_view things) {
  constexpr size_t kSamples = 1000;
  constexpr size_t kSampleBytes = 8192;
  constexpr double kMargin = 1.02;  // what is nearer to the limit is counted as it is read
  const size_t size = checked_size(path);
  if (size < 2 * kMostTriangles) return;
  size_t count = 0;
  size_t counted_bytes = 1;
  for (size_t sample = 0; sample < kSamples; ++sample) {
    const std::string text = read_part(path, size / kSamples * sample, kSampleBytes);
    Lines lines{text};
    lines.take();  // the first line and the last are cut
    const size_t before = lines.rest.size();
    size_t after = before;
    for (std::string_view line = lines.take(); !lines.rest.empty(); line = lines.take()) {
      count += count_in_line(line);
      after = lines.rest.size();
    }
    counted_bytes += before - after;
  }
  const size_t estimate = count * size / counted_bytes;
  if (static_cast<double>(estimate) > kMargin * kMostTriangles)
    naming_file(path, [&] { check_model_size(estimate, things); });
}

Soup take_soup(RawModel& raw) {
  Cloud points = std::move(raw.points);
  if (raw.is_cloud()) check_model_size(points.positions.size(), "points");
  for (const uint32_t point : raw.copied) points.positions.push_back(points.positions[point]);
  Soup soup = raw.is_cloud() ? surfels_of(present_points(points))
                             : Soup{std::move(points.positions), std::move(points.colors), std::move(raw.triangles)};
  if (soup.triangles.empty()) throw Error("it has no faces and no points, so there is nothing to paint");
  settle_colors(soup, raw.model);
  return soup;
}

Model build_model(const std::filesystem::path& path, RawModel raw) {
  raw.model.mesh = naming_file(path, [&] { return build_mesh(take_soup(raw)); });
  return std::move(raw.model);
}

}  // namespace scumble
