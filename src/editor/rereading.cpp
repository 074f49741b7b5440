#include "editor/rereading.h"

#include <algorithm>

#include "io/files.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

using Clock = std::chrono::system_clock;

// A texture that was whole and now is not is being saved, unless the model itself has been changed to do without.
bool has_lost_a_file(const Asset& earlier, const Asset& later, bool is_model_changed) {
  return std::ranges::any_of(later.model->missing, [&](const std::string& name) {
    if (std::ranges::count(earlier.model->missing, name) > 0) return false;
    const fs::path file_name = expected_path(later.path, later.relinked, name).filename();
    const auto has_it = [&](const Asset& asset) {
      return std::ranges::count(asset.model->files, file_name, &fs::path::filename) > 0;
    };
    return has_it(earlier) && (has_it(later) || !is_model_changed);
  });
}

}  // namespace

Stamps stamps_of(const Asset& asset, Clock::time_point read_at) {
  std::vector<fs::path> files = own_files(asset);
  files.push_back(asset.path);
  if (asset.model) {
    std::ranges::copy(asset.model->files, std::back_inserter(files));
    const fs::path folder = asset.path.parent_path();
    for (const std::string& name : asset.model->missing) {
      const fs::path file = expected_path(asset.path, asset.relinked, name);
      files.insert(files.end(), {file, folder / file.filename(), folder / "textures" / file.filename()});
    }
    for (const auto& [name, file] : asset.relinked) files.push_back(file);
  }
  Stamps stamps;
  for (const fs::path& file : files) {
    FileStamp stamp = stamp_of(file);
    if (stamp.changed >= read_at) stamp.size = -1;
    stamps[file] = stamps[through_link(file)] = stamp;
  }
  return stamps;
}

Stamps restamped(Stamps stamps) {
  for (auto& [file, stamp] : stamps) stamp = stamp_of(file);
  return stamps;
}

std::optional<Rereading> reread(const Asset& asset, const Stamps& stamps) {
  Stamps before = restamped(stamps);
  before.merge(stamps_of(asset, Clock::time_point::max()));
  if (before == stamps) return std::nullopt;

  const Clock::time_point read_at = Clock::now();
  Faults faults;
  const Asset later = read_asset(asset, &faults);
  Rereading result{asset, later, faults.empty() ? "" : faults.front(), stamps_of(later, read_at)};
  const auto own = stamps.find(asset.path);
  const bool is_own_changed = own == stamps.end() || own->second != before[asset.path];
  if (later.is_missing() && !asset.is_missing()) {
    result.fresh.reset();
  } else if (later.model && has_lost_a_file(asset, later, is_own_changed)) {
    result.fresh.reset();
    result.fault = asset.path.filename().string() + ": one of its materials or textures is gone or cannot be read";
  }
  for (const auto& [file, stamp] : before) {
    if (!result.fresh || result.stamps.contains(file)) result.stamps[file] = stamp;
  }
  return result;
}

}  // namespace scumble
