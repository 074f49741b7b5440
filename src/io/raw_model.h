#pragma once

#include <filesystem>
#include <span>

#include "core/error.h"
#include "core/progress.h"
#include "geometry/cloud.h"
#include "geometry/model.h"

namespace scumble {

// Tells whether two files join their points in the same way.
struct Topology {
  size_t faces = 0;
  uint64_t digest = 0;

  void add_corner(int64_t point) { digest = (digest ^ static_cast<uint64_t>(point)) * 0x100000001b3U + 1; }
  void end_face() {
    add_corner(-1);
    ++faces;
  }
  bool operator==(const Topology&) const = default;
};

// Of a sequence's later files, only the positions and the topology are wanted. A cloud is always read whole.
enum class Detail : uint8_t { kAll, kShape };

// What a file without animation holds, before its mesh is built.
struct RawModel {
  Cloud points;  // in a cloud, one that is not finite is absent
  std::vector<SoupTriangle> triangles;
  Topology topology;             // without faces, the file is a cloud
  std::vector<uint32_t> copied;  // points that the triangles number after the file's own, to give them other colours
  Model model{.materials = {Material{}}};  // all but its mesh

  bool is_cloud() const { return topology.faces == 0; }
};

// Cuts it into triangles. Its corners must be among the positions.
void add_polygon(std::vector<SoupTriangle>& triangles, std::span<const glm::dvec3> positions,
                 std::span<const SoupCorner> corners, uint32_t material = 0, uint32_t object = 0);

// Refuses a text file that is well over the limit, from samples of its lines and without reading it all.
void check_estimated_size(const std::filesystem::path& path, size_t (*count_in_line)(std::string_view),
                          std::string_view things);

// Takes the points and triangles out of it.
Soup take_soup(RawModel& raw);

// Throws Error, which names the file.
Model build_model(const std::filesystem::path& path, RawModel raw);

// The same, of what `read` gives, with a share of the progress for each.
template <class Read>
Model read_and_build(const std::filesystem::path& path, const Read& read) {
  constexpr double kReading = 0.7;
  RawModel raw = as_part(0, kReading, read);
  const ProgressPart building(kReading, 1);
  report_progress(0, 1);
  return build_model(path, std::move(raw));
}

}  // namespace scumble
