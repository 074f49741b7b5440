#include "io/sequence_file.h"

#include <algorithm>

#include "core/parallel.h"
#include "geometry/rigging.h"
#include "geometry/sequence.h"
#include "io/files.h"
#include "io/model_mending.h"
#include "io/obj_file.h"
#include "io/ply_file.h"
#include "io/xyz_file.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

bool can_be_sequence(const fs::path& path) {
  const std::string ending = ending_of(path);
  return ending == ".obj" || ending == ".ply" || ending == ".xyz";
}

RawModel read_frame(const fs::path& path, Detail detail) {
  if (ending_of(path) == ".obj") return read_raw_obj(path, detail);
  return ending_of(path) == ".ply" ? read_ply(path, detail) : read_xyz(path);
}

std::vector<fs::path> files_of(const NumberedPath& pattern) {
  if (!can_be_sequence(pattern.path())) throw Error("a sequence must be of .obj, .ply or .xyz files");
  const std::vector<int> numbers = pattern.existing_numbers();
  if (numbers.empty()) throw Error("no file has such a name");
  std::vector<fs::path> files;
  for (const int number : numbers) {
    const int expected = numbers.front() + static_cast<int>(files.size());
    if (number != expected) {
      throw Error("{} is missing from the sequence, which runs from {} to {}",
                  pattern.file_for(expected).filename().string(), numbers.front(), numbers.back());
    }
    files.push_back(pattern.file_for(number));
  }
  return files;
}

// Calls use(number, points) for each file but the first, from any thread.
template <class Use>
void read_later_files(std::span<const fs::path> files, size_t point_count, Topology topology, const Use& use) {
  for_each_in_parallel(files.size() - 1, 1, [&](size_t before) {
    const ProgressPart part = ProgressPart::step(before + 1, files.size());
    const fs::path& file = files[before + 1];
    RawModel frame = read_frame(file, Detail::kShape);
    const size_t points = frame.points.positions.size();
    if (frame.topology.faces != topology.faces || (!frame.is_cloud() && points != point_count)) {
      throw Error("{}: it has {} vertices and {} faces, but {} has {} and {}; a sequence must keep one topology",
                  file.string(), points, frame.topology.faces, files[0].filename().string(), point_count,
                  topology.faces);
    }
    if (frame.topology != topology) {
      throw Error("{}: its {} faces join its {} vertices otherwise than in {}; a sequence must keep one topology",
                  file.string(), topology.faces, points, files[0].filename().string());
    }
    naming_file(file, [&] { use(before + 1, std::move(frame.points)); });
  });
}

std::string clip_name(const NumberedPath& pattern) {
  const std::string& start = pattern.before_number();
  const std::string name = start.substr(0, start.find_last_not_of("_-. ") + 1);
  return name.empty() ? "sequence" : name;
}

}  // namespace

Model read_sequence(const NumberedPath& pattern) {
  const std::vector<fs::path> files = naming_file(pattern.path(), [&] { return files_of(pattern); });
  RawModel first =
      as_part(0, 1.0 / static_cast<double>(files.size()), [&] { return read_frame(files[0], Detail::kAll); });
  const size_t point_count = first.points.positions.size();
  Sequence sequence;
  if (first.is_cloud()) {
    std::vector<Cloud> frames(files.size());
    frames[0] = std::move(first.points);
    read_later_files(files, point_count, {}, [&](size_t number, Cloud points) { frames[number] = std::move(points); });
    sequence = naming_file(pattern.path(), [&] { return sequence_of_clouds(std::move(frames)); });
    settle_colors(sequence.soup, first.model);
  } else {
    sequence = naming_file(files[0], [&] { return still_sequence(take_soup(first), files.size()); });
    read_later_files(files, point_count, first.topology, [&](size_t number, Cloud points) {
      for (const uint32_t point : first.copied) points.positions.push_back(points.positions[point]);
      set_frame(sequence, number, points.positions);
    });
  }
  sequence.rig.clips[0].name = clip_name(pattern);
  naming_file(files[0], [&] { set_rigged_surface(first.model, std::move(sequence.soup), std::move(sequence.rig)); });
  return std::move(first.model);
}

std::optional<fs::path> sequence_of(const fs::path& one_file) {
  constexpr const char* kDigits = "0123456789";
  const std::string stem = one_file.stem();
  const size_t end = stem.find_last_of(kDigits) + 1;
  if (end == 0 || !can_be_sequence(one_file)) return std::nullopt;
  const size_t start = stem.find_last_not_of(kDigits, end - 1) + 1;
  if (end - start > 9) return std::nullopt;
  const int number = std::stoi(stem.substr(start, end - start));

  // "sim_10" may follow "sim_09" or "sim_9", and "sim_1000" may follow "sim_999" and "sim_099".
  std::optional<fs::path> best;
  size_t most = 0;
  for (size_t digits = end - start; digits > 0; --digits) {
    const std::string mark = digits == 1 ? "%d" : fmt::format("%0{}d", digits);
    const NumberedPath pattern(one_file.parent_path() /
                               (stem.substr(0, start) + mark + stem.substr(end) + one_file.extension().string()));
    if (pattern.file_for(number).filename() != one_file.filename()) break;
    const std::vector<int> numbers = pattern.existing_numbers();
    const auto is_beside = [&](int other) { return std::abs(other - number) == 1; };
    if (numbers.size() > most && std::ranges::any_of(numbers, is_beside)) {
      best = pattern.path();
      most = numbers.size();
    }
  }
  return best;
}

}  // namespace scumble
