#include "io/project_images.h"

#include <fmt/format.h>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <map>

#include "core/embedded.h"
#include "core/error.h"
#include "core/palette.h"
#include "io/brush_file.h"
#include "io/brush_image.h"
#include "io/files.h"
#include "io/height_file.h"
#include "io/image_file.h"
#include "project/fields.h"
#include "project/keys.h"

namespace scumble {
namespace {

std::string_view embedded_folder(ImageRole role) {
  switch (role) {
    case ImageRole::kBrush: return "brushes";
    case ImageRole::kSheet: return "sheets";
    case ImageRole::kHatch: return "hatches";
    case ImageRole::kMap:
    case ImageRole::kHeights:
    case ImageRole::kMask:
    case ImageRole::kPalette: break;
  }
  return "maps";
}

// The bytes of the built-in picture of that name, if there is one.
std::optional<std::string_view> find_built_in(const std::string& source, ImageRole role) {
  if (const auto bytes = find_embedded(fmt::format("{}/{}.png", embedded_folder(role), source))) return bytes;
  const std::filesystem::path path = source;
  const std::vector<std::string> built_in = built_in_images(role);
  if (!path.has_extension() && !built_in.empty() && !is_there(path)) {
    throw Error("\"{}\" is neither a file nor one of the built-in {}: {}", path.filename().string(),
                embedded_folder(role), fmt::join(built_in, ", "));
  }
  return std::nullopt;
}

// A row of the picture's main colours.
Image make_palette(const Image& picture) {
  Image palette;
  palette.pixels = main_colors(picture, kMostPaletteColors);
  if (palette.pixels.empty()) throw Error("the picture is transparent, so it has no colours");
  palette.size = {palette.pixels.size(), 1};
  return palette;
}

// Opaque greys. Paint on a clear layer counts whatever its colour, unless it has blacks and whites of its own.
Image make_mask(Image picture) {
  const auto has = [&](auto is_such) { return std::ranges::any_of(picture.pixels, is_such); };
  const auto value_of = [](Pixel pixel) { return int{glm::compMax(glm::u8vec3(pixel))}; };
  const bool has_greys = has([&](Pixel pixel) { return pixel.a > 250 && value_of(pixel) < 8; }) &&
                         has([](Pixel pixel) { return glm::compMin(pixel) > 247; });
  const bool goes_by_alpha = !has_greys && has([](Pixel pixel) { return pixel.a < 128; });
  for (Pixel& pixel : picture.pixels)
    pixel = Pixel(glm::ivec3((goes_by_alpha ? 255 : value_of(pixel)) * pixel.a / 255), 255);
  return picture;
}

Image suited_to(ImageRole role, Image image, const std::string& source) {
  try {
    if (role == ImageRole::kSheet) return make_sheet(std::move(image));
    if (role == ImageRole::kHatch) return make_hatch_texture(std::move(image));
    if (role == ImageRole::kPalette) return make_palette(image);
    if (role == ImageRole::kMask) return make_mask(std::move(image));
    return image;
  } catch (const Error& error) {
    throw Error("{}: {}", source, error.what());
  }
}

ImageRef read_picture(const std::string& source, ImageRole role) {
  ImageRef reference{source};
  const auto built_in = find_built_in(source, role);
  if (role == ImageRole::kBrush) {
    reference.brush =
        std::make_shared<const Brush>(built_in ? decode_built_in_brush(*built_in, source) : read_brush(source));
  } else if (role == ImageRole::kHeights) {
    HeightFile file = read_heights(source);
    reference.image = std::make_shared<const Image>(std::move(file.picture));
    reference.heights = std::make_shared<const Heights>(std::move(file.heights));
  } else {
    reference.image = std::make_shared<const Image>(
        suited_to(role, built_in ? decode_image(*built_in, source) : read_image(source), source));
  }
  return reference;
}

}  // namespace

std::vector<std::string> built_in_images(ImageRole role) { return embedded_stems(embedded_folder(role)); }

bool names_a_file(const ImageRef& reference, ImageRole role) {
  return !reference.source.empty() && std::ranges::count(built_in_images(role), reference.source) == 0;
}

ImageRef load_image(const std::string& source, ImageRole role, Faults* faults) {
  ImageRef reference;
  try {
    reference = read_picture(source, role);
  } catch (const std::exception& failure) {
    if (faults == nullptr) throw;
    faults->push_back(describe(failure));
    if (role == ImageRole::kBrush) reference = read_picture("flat", role);
    reference.source = source;
    reference.is_missing = true;
  }
  if (names_a_file(reference, role)) reference.source = full_path(source);
  return reference;
}

ImageRef load_image(const std::filesystem::path& file, ImageRole role, Image decoded) {
  const std::string source = full_path(file);
  if (role == ImageRole::kBrush)
    return {.source = source, .brush = std::make_shared<const Brush>(read_brush(file, std::move(decoded)))};
  return {source, std::make_shared<const Image>(suited_to(role, std::move(decoded), source))};
}

ImageRef load_image_for(const Field& field, const std::string& source, Faults* faults) {
  const std::string slot = slot_name(field);
  if (slot.empty()) return load_image(source, field.info->role, faults);
  Faults own;
  ImageRef picture = load_image(source, field.info->role, &own);
  if (own.empty()) return picture;
  if (faults == nullptr) throw Error("{}: {}", slot, own.front());
  faults->push_back(slot + ": " + own.front());
  return picture;
}

void load_images(Project& project, Faults* faults) {
  std::map<std::pair<ImageRole, std::string>, ImageRef> loaded;  // layers often share a brush
  for (const Field& field : fields_and_keys(project)) {
    ImageRef* const* found = std::get_if<ImageRef*>(&field.value);
    if (found == nullptr) continue;
    ImageRef& reference = **found;
    const ImageRole role = field.info->role;
    if (reference.image || reference.brush || reference.is_missing) continue;
    if (reference.source.empty() && role != ImageRole::kBrush) continue;
    const auto [entry, is_new] = loaded.try_emplace({role, reference.source});
    // No brush at all is a wrong value, and no file that could turn up.
    if (is_new) entry->second = load_image_for(field, reference.source, reference.source.empty() ? nullptr : faults);
    reference = entry->second;
  }
}

}  // namespace scumble
