#include "io/brush_file.h"

#include <algorithm>
#include <optional>

#include "core/error.h"
#include "io/brush_image.h"
#include "io/files.h"
#include "io/gimp_brush.h"
#include "io/image_file.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kHeightSuffix = "_height";

// At most that many, at even steps from the first to the last.
template <class T>
std::vector<T> spread(std::vector<T> all, size_t most) {
  if (all.size() <= most) return all;
  std::vector<T> chosen(most);
  for (size_t i = 0; i < most; ++i) chosen[i] = std::move(all[i * (all.size() - 1) / std::max<size_t>(most - 1, 1)]);
  return chosen;
}

bool holds_tips(const fs::path& file) {
  if (file.filename().string().starts_with('.')) return false;
  return has_picture_ending(file) ? !file.stem().string().ends_with(kHeightSuffix)
                                  : std::ranges::count(kBrushEndings, ending_of(file)) > 0;
}

// Sorted by name.
template <class Wanted>
std::vector<fs::path> files_in(const fs::path& folder, Wanted wanted, std::error_code& error) {
  std::vector<fs::path> files;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (wanted(entry.path()) && entry.is_regular_file(ignored)) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

std::vector<fs::path> heights_beside(const fs::path& picture) {
  const std::string stem = picture.stem().string().append(kHeightSuffix);
  const auto is_height = [&](const fs::path& file) { return file.stem() == stem && has_picture_ending(file); };
  std::error_code ignored;
  return files_in(fs::absolute(picture).parent_path(), is_height, ignored);
}

std::vector<Tip> make_tips(const fs::path& file, std::vector<Image> marks, const std::optional<Image>& height) {
  std::vector<Tip> tips;
  for (Image& mark : spread(std::move(marks), kMostTips))
    tips.push_back(naming_file(file, [&] { return make_tip(std::move(mark), height); }));
  return tips;
}

std::vector<Tip> read_tips(const fs::path& file) {
  const std::string name = file.string();
  if (ending_of(file) == ".gbr") return make_tips(file, {decode_gbr(read_file(file), name)}, std::nullopt);
  if (ending_of(file) != ".gih") return read_brush(file, read_image(file)).tips;
  std::vector<Image> marks = decode_gih(read_file(file), name);
  std::erase_if(marks, is_blank);
  if (marks.empty()) throw Error("{}: every cell is blank, so it would paint nothing", name);
  return make_tips(file, std::move(marks), std::nullopt);
}

Brush read_folder(const fs::path& folder) {
  std::error_code error;
  const std::vector<fs::path> files = spread(files_in(folder, holds_tips, error), kMostTips);
  if (error) throw Error("{}: {}", folder.string(), error.message());
  if (files.empty()) throw Error("{}: the folder holds no pictures, .gbr or .gih files", folder.string());
  std::vector<std::vector<Tip>> sets(files.size());
  std::ranges::transform(files, sets.begin(), read_tips);

  // Places are dealt out in turn, so that a .gih of many cells cannot crowd out the other files.
  std::vector<size_t> places(sets.size());
  size_t left = kMostTips;
  for (size_t round = 0; round < kMostTips; ++round) {
    for (size_t i = 0; i < sets.size() && left > 0; ++i) {
      if (round >= sets[i].size()) continue;
      ++places[i];
      --left;
    }
  }
  Brush brush;
  for (size_t i = 0; i < sets.size(); ++i)
    std::ranges::move(spread(std::move(sets[i]), places[i]), std::back_inserter(brush.tips));
  return brush;
}

}  // namespace

Brush read_brush(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored) ? read_folder(path) : Brush{read_tips(path)};
}

Brush read_brush(const fs::path& path, Image decoded) {
  const std::vector<fs::path> heights = heights_beside(path);
  std::vector<Image> marks;
  marks.push_back(std::move(decoded));
  return {make_tips(path, std::move(marks), heights.empty() ? std::nullopt : std::optional(read_image(heights[0])))};
}

std::vector<fs::path> brush_files(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored))
    return files_in(path, [](const fs::path& file) { return holds_tips(file) || has_picture_ending(file); }, ignored);
  std::vector<fs::path> files = heights_beside(path);
  files.push_back(path);
  return files;
}

std::vector<fs::path> used_brush_files(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_directory(path, ignored)) return brush_files(path);
  std::vector<fs::path> files;
  for (const fs::path& tips : spread(files_in(path, holds_tips, ignored), kMostTips))
    std::ranges::move(brush_files(tips), std::back_inserter(files));
  return files;
}

Brush decode_built_in_brush(std::string_view png_bytes, std::string_view name) {
  constexpr int kTips = 8;
  const Image stack = decode_image(png_bytes, name);
  if (stack.size.y % kTips != 0) throw Error("{}: {} rows do not make a stack of {} tips", name, stack.size.y, kTips);
  const Image blank({stack.size.x, stack.size.y / kTips});
  Brush brush{std::vector(kTips, Tip{blank, blank})};
  auto next = stack.pixels.begin();
  for (Tip& tip : brush.tips) {
    for (size_t i = 0; i < blank.pixels.size(); ++i, ++next) {
      tip.paint.pixels[i] = Pixel(255, 255, 255, next->a);
      tip.height.pixels[i] = Pixel(next->r, next->r, next->r, 255);
    }
  }
  return brush;
}

}  // namespace scumble
