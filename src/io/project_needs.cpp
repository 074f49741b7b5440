#include "io/project_needs.h"

#include <algorithm>

#include "core/error.h"
#include "io/assets.h"

namespace scumble {

std::vector<MissingFile> missing_files(const Project& project) {
  using Kind = MissingFile::Kind;
  std::vector<MissingFile> missing;
  const auto add = [&](MissingFile file) {
    const auto is_same = [&](const MissingFile& known) { return known.kind == file.kind && known.path == file.path; };
    if (std::ranges::none_of(missing, is_same)) missing.push_back(std::move(file));
  };
  for (const Asset& asset : assets_of(project)) {
    if (asset.is_missing()) add({asset.role ? Kind::kPicture : Kind::kModel, asset.path, asset.user});
    if (!asset.model) continue;
    for (const std::string& name : asset.model->missing)
      add({Kind::kTexture, expected_path(asset.path, asset.relinked, name), "a file of " + asset.user});
  }
  return missing;
}

void refuse_missing(const Project& project) {
  for (const MissingFile& file : missing_files(project)) {
    if (file.kind != MissingFile::Kind::kTexture)
      throw Error("{}: {} is missing or cannot be read; relink it first", file.path.string(), file.user);
  }
}

}  // namespace scumble
