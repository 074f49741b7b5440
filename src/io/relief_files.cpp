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
#include "project/cast.h"
#include "project/fields.h"
#include "project/keys.h"
#include "project/paintings.h"
#include "project/relief.h"

namespace scumble {
namespace {

bool is_named_as_heights(const std::filesystem::path& file) {
  const std::string name = to_lower(file.stem().string());
  return std::ranges::any_of(std::array{"depth", "height", "disp", "elev", "bump"},
                             [&](const char* word) { return name.find(word) != std::string::npos; });
}

}  // namespace

Project blank_relief(const Project& current) {
  Project project{.style = read_style(std::string(kReliefStyle)), .output = current.output};
  project.output.seconds = 0;
  load_images(project);
  add_subject(project, load_subject(kReliefSheet));
  return project;
}

bool has_picture_ending(const std::filesystem::path& path) {
  return std::ranges::count(kImageEndings, ending_of(path)) + std::ranges::count(kTiffEndings, ending_of(path)) > 0;
}

SlotPicture read_for_likely_slot(const std::filesystem::path& file) {
  const auto as_heights = [&] { return SlotPicture{"relief.height", load_image(file, ImageRole::kHeights)}; };
  if (std::ranges::count(kTiffEndings, ending_of(file)) > 0) return as_heights();
  const std::string bytes = read_file(file);
  Image image = decode_image(bytes, file.string());
  const bool is_grey =
      std::ranges::all_of(image.pixels, [](Pixel pixel) { return pixel.r == pixel.g && pixel.g == pixel.b; });
  if (is_grey && (is_deep_image(bytes) || is_named_as_heights(file))) return as_heights();
  const bool has_normals = !is_grey && looks_like_normals(image);
  return {has_normals ? "relief.normals" : "", load_image(file, ImageRole::kMap, std::move(image))};
}

void fill_slot(Project& project, const SlotPicture& slot) {
  if (!slot.path.empty()) {
    assign(find_field(all_fields(project), slot.path).value, slot.picture);
    return;
  }
  if (project.paintings.size() == kMostPaintings) throw Error("there can be at most {} paintings", kMostPaintings);
  project.paintings.push_back(slot.picture);
}

}  // namespace scumble
