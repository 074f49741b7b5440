#include "io/file_search.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/progress.h"
#include "core/text.h"
#include "io/files.h"
#include "io/model_file.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

bool is_named_for_textures(const fs::path& folder) {
  constexpr std::array kUsual{"tex",   "texture", "textures", "map",      "maps",      "img",
                              "image", "images",  "mtl",      "material", "materials", "sourceimages"};
  const std::string name = to_lower(folder.filename().string());
  return std::ranges::count(kUsual, name) > 0 || name.ends_with(".fbm") || name.ends_with("textures");
}

// As textures/wood/color.png is from textures/metal/color.png.
bool is_sorted_apart(const fs::path& found, const std::string& name) {
  const auto is_in_a_set = [](const fs::path& file) { return is_named_for_textures(file.parent_path().parent_path()); };
  return is_in_a_set(found) && is_in_a_set(plain_path(name)) &&
         folded(found.parent_path().filename().string()) != folded(plain_path(name).parent_path().filename().string());
}

}  // namespace

const FileSearch::Listing& FileSearch::listing(const fs::path& folder) {
  const auto [found, is_new] = listings_.try_emplace(folder);
  Listing& list = found->second;
  if (!is_new) return list;
  std::error_code ignored;
  for (fs::directory_iterator entry(folder, ignored); entry != fs::directory_iterator(); entry.increment(ignored)) {
    check_for_stop();
    const std::string name = entry->path().filename();
    fs::path& kept = list.entries[folded(name)];
    kept = std::max(kept, entry->path());  // whatever the order of the listing
    if (entry->is_directory(ignored) && !name.starts_with('.')) list.folders.push_back(entry->path());
    list.has_model = list.has_model || has_model_ending(name);
  }
  std::ranges::sort(list.folders);
  return list;
}

std::optional<fs::path> FileSearch::follow(fs::path found, const fs::path& relative) {
  std::error_code ignored;
  if (fs::is_regular_file(found / relative, ignored)) return found / relative;
  for (const fs::path& step : relative) {
    if (step == ".") continue;
    if (fs::exists(found / step, ignored)) {
      found /= step;
      continue;
    }
    const auto& entries = listing(found).entries;
    const auto entry = entries.find(folded(step.string()));
    if (entry == entries.end()) return std::nullopt;
    found = entry->second;
  }
  return fs::is_regular_file(found, ignored) ? std::optional(found) : std::nullopt;
}

// In ranks, the likeliest first. A folder with a model in it has that model's pictures.
const std::vector<FileSearch::Paths>& FileSearch::folders_near(const fs::path& folder) {
  constexpr size_t kMostFolders = 200;  // of a rank
  const auto [found, is_new] = nearby_.try_emplace(folder);
  if (!is_new) return found->second;
  const auto inside = [&](const Paths& outer, auto is_wanted) {
    Paths inner;
    for (const fs::path& each : outer) {
      for (const fs::path& own : listing(each).folders) {
        if (inner.size() < kMostFolders && is_wanted(own)) inner.push_back(own);
      }
    }
    return inner;
  };
  const auto is_free = [&](const fs::path& own) { return !listing(own).has_model; };
  const Paths usual = inside({folder}, is_named_for_textures);
  const Paths above = inside({full_path(folder / "file").parent_path().parent_path()}, is_named_for_textures);
  return found->second = {usual, inside({folder}, is_free), inside(usual, is_free), above, inside(above, is_free)};
}

std::optional<fs::path> FileSearch::find_as_named(const fs::path& folder, const std::string& name) {
  constexpr ptrdiff_t kMostSteps = 32;  // the work grows with their square
  check_for_stop();
  const std::string written = plain_path(name);
  if (std::ranges::count(written, '/') > kMostSteps || name.find('\0') != std::string::npos) return std::nullopt;
  // The whole path first, then ever shorter tails of it.
  for (size_t cut = 0;; ++cut) {
    if (auto found = follow(folder.empty() ? "." : folder, written.substr(cut))) return found;
    cut = written.find('/', cut);
    if (cut == std::string::npos) return std::nullopt;
  }
}

std::optional<fs::path> FileSearch::find(const fs::path& folder, const std::string& name) {
  if (auto found = find_as_named(folder, name)) return found;
  const std::string wanted = folded(plain_path(name).filename().string());
  for (const Paths& rank : folders_near(folder.empty() ? "." : folder)) {
    Paths matches;
    for (const fs::path& near : rank) {
      const auto& entries = listing(near).entries;
      if (const auto entry = entries.find(wanted); entry != entries.end()) matches.push_back(entry->second);
    }
    if (matches.size() > 1) break;  // a guess could give the model another's skin
    if (matches.size() == 1 && !is_sorted_apart(matches[0], name))
      return follow(matches[0].parent_path(), matches[0].filename());
  }
  return std::nullopt;
}

std::string not_found(std::string_view kind, const std::string& name) {
  return fmt::format("the {} \"{}\" was not found; {}, or relink it in the viewer", kind, name,
                     as_text(name) == name ? "put it beside the model"
                                           : "its name is not UTF-8, so save the file that names it as UTF-8");
}

}  // namespace scumble
