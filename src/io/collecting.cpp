#include "io/collecting.h"

#include <algorithm>
#include <array>
#include <set>

#include "core/error.h"
#include "core/progress.h"
#include "io/assets.h"
#include "io/brush_file.h"
#include "io/files.h"
#include "io/image_file.h"
#include "io/model_file.h"
#include "io/numbered_path.h"
#include "io/pending_file.h"
#include "io/project_file.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

// One asset's files, which get a folder to themselves: a stranger there could pass for a tip, a frame or a texture.
struct Bundle {
  std::map<fs::path, fs::path> originals;  // by their places in that folder
  Relinks places;                          // of the files that a model names; none if it would find them itself
};

// Those in the model's folder keep their places, so that other programs find them too.
void add_named_files(Bundle& bundle, const fs::path& model, const Relinks& found) {
  const auto from_model = [&](const fs::path& file) { return file.lexically_relative(model.parent_path()); };
  const auto is_inside = [&](const fs::path& file) { return *from_model(file).begin() != ".."; };
  for (const auto& [name, file] : found) {
    if (is_inside(file)) bundle.originals[from_model(file)] = file;
  }
  bool are_found_by_name = true;
  for (const auto& [name, file] : found) {
    fs::path place = is_inside(file) ? from_model(file) : "linked" / file.filename();
    for (int number = 2; bundle.originals.try_emplace(place, file).first->second != file; ++number)
      place = fmt::format("linked{}", number) / file.filename();
    bundle.places[name] = place;
    are_found_by_name = are_found_by_name && place == plain_path(name).lexically_normal();
  }
  if (are_found_by_name) bundle.places.clear();
}

// A stranger's model can name any file as its buffer or its materials, such as a key, in the hope of being sent it.
bool is_part_of_a_model(const fs::path& file) {
  constexpr std::array kEndings{".mtl", ".bin", ".glbin", ".glbuf"};
  const fs::path real = through_link(file);
  return has_picture_ending(real) || std::ranges::count(kEndings, ending_of(real)) > 0;
}

// Throws Error if the asset cannot be read.
Bundle bundle_of(const Asset& asset, Faults& missing) {
  Bundle bundle;
  for (const fs::path& file : asset.role == ImageRole::kBrush ? used_brush_files(asset.path) : own_files(asset))
    bundle.originals[file.filename()] = file;
  if (asset.role) {
    read_asset(asset);
    return bundle;
  }
  NamedFiles named{asset.relinked};
  read_model(asset.path, named);
  const auto leave_out = [&](const std::string& name, std::string_view why) {
    missing.push_back(fmt::format("{}: \"{}\" {}", asset.path.filename().string(), name, why));
    named.found.erase(name);
  };
  for (const std::string& name : named.missing)
    leave_out(name, named.found.contains(name) ? "cannot be read" : "was not found");
  for (const auto& [name, file] : Relinks(named.found)) {
    if (!is_part_of_a_model(file)) leave_out(name, "is no picture, MTL or buffer");
  }
  add_named_files(bundle, asset.path, named.found);
  return bundle;
}

bool have_same_bytes(const fs::path& a, const fs::path& b) {
  return fs::file_size(a) == fs::file_size(b) && (fs::is_empty(a) || read_file(a) == read_file(b));
}

// Whether all that is there already is of this bundle, as after an earlier collecting.
bool can_hold(const fs::path& folder, const Bundle& bundle) {
  if (!fs::is_directory(folder)) return !is_there(folder);
  return std::ranges::all_of(fs::recursive_directory_iterator(folder), [&](const fs::directory_entry& entry) {
    const auto original = bundle.originals.find(entry.path().lexically_relative(folder));
    return entry.is_directory() || (original != bundle.originals.end() && have_same_bytes(entry, original->second));
  });
}

void copy_files(const Bundle& bundle, const fs::path& folder) {
  size_t done = 0;
  for (const auto& [place, original] : bundle.originals) {
    report_progress(done++, bundle.originals.size());
    if (is_there(folder / place)) continue;
    make_folder((folder / place).parent_path());
    PendingFile copy(folder / place);
    std::error_code error;
    fs::copy_file(original, copy.path(), fs::copy_options::overwrite_existing, error);
    if (error) throw Error("cannot copy {} to {}: {}", original.string(), folder.string(), error.message());
    copy.commit();
  }
}

// "sim_%04d.obj" gives "sim".
std::string folder_name(const fs::path& path) {
  std::string name = NumberedPath((path.has_filename() ? path : path.parent_path()).stem()).before_number();
  name.erase(name.find_last_not_of("_-. ") + 1);
  return name.empty() ? "files" : name;
}

}  // namespace

Faults collect_project(Project project, const fs::path& project_file) {
  if (ending_of(project_file) != kProjectEnding)
    throw UsageError("{}: a project's name must end in {}", project_file.string(), kProjectEnding);
  const fs::path home = full_path(through_link(project_file)).parent_path();
  make_folder(home);
  const fs::path store = home / (project_file.stem().string() + "_files");

  Faults missing;
  std::set<fs::path> taken;
  const std::vector<Asset> assets = assets_of(project);
  for (size_t i = 0; i < assets.size(); ++i) {
    const ProgressPart part = ProgressPart::step(i, assets.size());
    const Asset& asset = assets[i];
    Bundle bundle;
    try {
      bundle = as_part(0, 0.7, [&] { return bundle_of(asset, missing); });
    } catch (const Error& error) {
      missing.emplace_back(error.what());
      continue;
    }
    const std::string name = folder_name(asset.path);
    fs::path folder = store / name;
    for (int number = 2; taken.contains(folder) || !can_hold(folder, bundle); ++number)
      folder = store / fmt::format("{}-{}", name, number);
    taken.insert(folder);
    as_part(0.7, 1, [&] { copy_files(bundle, folder); });

    Asset copy = asset;
    copy.path = fs::is_directory(asset.path) ? folder : folder / asset.path.filename();
    std::erase_if(copy.relinked, [](const auto& link) { return is_there(link.second); });
    for (const auto& [named, place] : bundle.places) copy.relinked[named] = folder / place;
    replace_asset(project, asset, copy);
  }
  check_for_stop();
  write_project(project_file, std::move(project));
  return missing;
}

}  // namespace scumble
