#include "io/relief_files.h"

#include "core/error.h"
#include "core/text.h"
#include "geometry/proxies.h"
#include "geometry/relief_shape.h"
#include "io/files.h"
#include "io/height_file.h"
#include "io/image_file.h"
#include "io/open_file.h"
#include "io/project_file.h"
#include "io/project_images.h"
#include "io/tiff_file.h"
#include "project/cast.h"
#include "project/fields.h"
#include "project/keys.h"
#include "project/paintings.h"
#include "project/relief.h"

namespace scumble {
namespace {

bool has_tiff_ending(const std::filesystem::path& path) { return ending_of(path).starts_with(".tif"); }

bool is_named_as_heights(const std::filesystem::path& file) {
  const std::string name = to_lower(file.stem().string());
  return is_named_as_depth(file) || std::ranges::any_of(std::array{"height", "elev", "bump"}, [&](const char* word) {
           return name.find(word) != std::string::npos;
         });
}

}  // namespace

Project blank_relief() {
  Project project{.style = read_style(std::string(kReliefStyle))};
  load_images(project);
  add_subject(project, load_subject(kReliefSheet));
  return project;
}

SlotPicture read_for_likely_slot(const std::filesystem::path& file) {
  const auto as_heights = [&] { return SlotPicture{"relief.height", load_image(file, ImageRole::kHeights)}; };
  const std::string bytes = read_file(file);
  if (is_tiff(bytes) && naming_file(file, [&] { return has_one_band(bytes); })) return as_heights();
  Image image = decode_image(bytes, file.string());
  const bool is_grey =
      std::ranges::all_of(image.pixels, [](Pixel pixel) { return pixel.r == pixel.g && pixel.g == pixel.b; });
  if (is_grey && (is_deep_image(bytes) || is_named_as_heights(file))) return as_heights();
  const bool has_normals = !is_grey && looks_like_normals(image);
  return {has_normals ? "relief.normals" : "", load_image(file, ImageRole::kMap, std::move(image))};
}

std::string doubt_about_slot(std::string_view path, const std::filesystem::path& file) {
  if ((path != "relief.normals" && path != "relief.height") || has_tiff_ending(file)) return "";
  const bool is_for_normals = path == "relief.normals";
  if (looks_like_normals(read_image(file)) == is_for_normals) return "";
  return is_for_normals ? ", which does not look like a normal map" : ", which looks like a normal map";
}

std::string fill_slot(Project& project, const SlotPicture& slot) {
  if (!slot.path.empty()) {
    const Field field = find_field(all_fields(project), slot.path);
    assign(field.value, slot.picture);
    return slot_name(field);
  }
  std::vector<ImageRef>& paintings = project.paintings;
  const size_t index = std::ranges::find(paintings, "", &ImageRef::source) - paintings.begin();
  if (index == kMostPaintings) throw Error("there can be at most {} paintings", kMostPaintings);
  paintings.resize(std::max(paintings.size(), index + 1));
  paintings[index] = slot.picture;
  return slot_name(painting_field(project, index));
}

Project relief_from(const std::vector<std::filesystem::path>& files) {
  Project project = blank_relief();
  for (const std::filesystem::path& file : files) fill_slot(project, read_for_likely_slot(file));
  size_output_to_relief(project);
  return project;
}

bool starts_a_map(const std::filesystem::path& dropped, const Project& current) {
  return has_tiff_ending(dropped) && !has_relief(current);
}

}  // namespace scumble
