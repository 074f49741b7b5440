#include "io/project_images.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/embedded.h"
#include "core/error.h"
#include "io/brush_image.h"
#include "io/files.h"
#include "io/image_file.h"
#include "project/fields.h"

namespace scumble {
namespace {

std::string_view embedded_folder(ImageRole role) {
  switch (role) {
    case ImageRole::kBrush: return "brushes";
    case ImageRole::kSheet: return "sheets";
    case ImageRole::kMap: break;
  }
  return "maps";
}

Image read_source(const ImageRef& reference, ImageRole role) {
  if (const auto bytes = find_embedded(fmt::format("{}/{}.png", embedded_folder(role), reference.source))) {
    return decode_image(*bytes, reference.source);
  }
  const std::filesystem::path path = reference.source;
  const std::vector<std::string> built_in = built_in_images(role);
  if (!path.has_extension() && !built_in.empty() && !std::filesystem::exists(path)) {
    throw Error("\"{}\" is neither a file nor one of the built-in {}: {}", path.filename().string(),
                embedded_folder(role), fmt::join(built_in, ", "));
  }
  return read_image(path);
}

void load(ImageRef& reference, ImageRole role) {
  Image image = read_source(reference, role);
  try {
    if (role == ImageRole::kBrush) image = make_brush(std::move(image));
    if (role == ImageRole::kSheet) image = make_sheet(std::move(image));
  } catch (const Error& error) {
    throw Error("{}: {}", reference.source, error.what());
  }
  reference.image = std::make_shared<const Image>(std::move(image));
  if (names_a_file(reference, role)) reference.source = full_path(reference.source);
}

}  // namespace

std::vector<std::string> built_in_images(ImageRole role) { return embedded_stems(embedded_folder(role)); }

bool names_a_file(const ImageRef& reference, ImageRole role) {
  return !reference.source.empty() && std::ranges::count(built_in_images(role), reference.source) == 0;
}

void load_images(Project& project) {
  for (const Field& field : all_fields(project)) {
    ImageRef* const* reference = std::get_if<ImageRef*>(&field.value);
    if (reference == nullptr || (*reference)->image) continue;
    if (!(*reference)->source.empty() || field.info->role == ImageRole::kBrush) load(**reference, field.info->role);
  }
}

}  // namespace scumble
