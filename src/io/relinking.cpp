#include "io/relinking.h"

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/progress.h"
#include "io/file_search.h"
#include "io/files.h"
#include "io/model_file.h"
#include "io/sequence_file.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

// One file is known to have moved, and others are likely to have gone with it.
struct Move {
  fs::path from;
  fs::path to;

  std::optional<fs::path> new_place(const fs::path& lost) const {
    if (lost == from) return to;
    const fs::path folder = to.parent_path();
    const fs::path in_the_same_layout = folder / lost.lexically_relative(from.parent_path());
    for (const fs::path& guess :
         {in_the_same_layout, FileSearch().find(folder, lost.relative_path()).value_or(""), folder / lost.filename()}) {
      if (guess.empty()) continue;
      // Two files of one name are not the same file.
      fs::path place = full_path(guess);
      if (place != to && place != lost && std::ranges::any_of(model_files(place), is_there)) return place;
    }
    return std::nullopt;
  }
};

// The name by which the model lacks that file.
std::optional<std::string> name_of(const Asset& asset, const fs::path& file) {
  if (!asset.model) return std::nullopt;
  for (const std::string& name : asset.model->missing) {
    if (expected_path(asset.path, asset.relinked, name) == file) return name;
  }
  return std::nullopt;
}

// Says whether it found any that it had not tried.
bool relink_named_files(Asset& asset, const Asset& earlier, const Move& move) {
  bool found_any = false;
  for (const std::string& name : asset.model->missing) {
    const std::optional<fs::path> place = move.new_place(expected_path(earlier.path, earlier.relinked, name));
    if (place && std::exchange(asset.relinked[name], *place) != *place) found_any = true;
  }
  return found_any;
}

Asset moved(const Asset& earlier, const Move& move, Faults& faults) {
  Asset later = earlier;
  if (const auto place = earlier.is_missing() ? move.new_place(earlier.path) : std::nullopt) {
    later.path = *place;
    later = read_asset(later, &faults);
  }
  // A buffer or a material file that is found may bring more names to light.
  while (later.model && relink_named_files(later, earlier, move)) later = read_asset(later, &faults);
  return later;
}

}  // namespace

std::vector<Relinking> relink_files(const Project& project, const MissingFile& missing, const fs::path& found) {
  Move move{missing.path, full_path(found)};
  if (!is_there(found) && !NumberedPath(found).is_numbered()) throw Error("{}: there is no such file", found.string());
  if (missing.kind == MissingFile::Kind::kModel && NumberedPath(missing.path).is_numbered())
    move.to = sequence_of(move.to).value_or(move.to);

  std::vector<Relinking> relinkings;
  const std::vector<Asset> assets = assets_of(project);
  for (size_t i = 0; i < assets.size(); ++i) {
    const ProgressPart part = ProgressPart::step(i, assets.size());
    const Asset& earlier = assets[i];
    Faults faults;
    const Asset later = moved(earlier, move, faults);
    // A model that lacks a file that it names has still been found.
    const bool is_spoiled = later.is_missing() && (later.role || later.model->missing.empty());
    if (is_spoiled && !faults.empty() && (earlier.path == missing.path || name_of(earlier, missing.path)))
      throw Error("{}", faults.back());
    if (name_of(earlier, missing.path) && name_of(later, move.to))
      throw Error("{}: it cannot be read in the place of {}", found.string(), missing.path.filename().string());
    if (!is_spoiled && (later.model != earlier.model || later.picture != earlier.picture))
      relinkings.push_back({earlier, later});
  }
  return relinkings;
}

}  // namespace scumble
