#include "io/textures.h"

#include <glm/common.hpp>

#include <algorithm>

#include "core/error.h"
#include "io/files.h"
#include "io/image_file.h"
#include "io/named_files.h"

namespace scumble {
namespace fs = std::filesystem;

// Shops and game tools convert the pictures, and leave the model's names for them as they were.
std::optional<fs::path> TextureFiles::find(const fs::path& folder, const std::string& name) {
  const auto find_near = [&](const std::string& wanted) {
    const std::optional<fs::path> found = search_.find(folder, wanted);
    return found || folder == model_folder_ ? found : search_.find(model_folder_, wanted);
  };
  std::optional<fs::path> found = find_near(name);
  if (found && has_picture_ending(*found)) return found;
  for (const std::string_view ending : kImageEndings) {
    if (auto converted = find_near(plain_path(name).replace_extension(ending))) return converted;
  }
  return found;
}

std::shared_ptr<const Image> TextureFiles::read(const std::string& name, std::string_view embedded,
                                                const fs::path& library, const fs::path& within) {
  if (name.empty()) return nullptr;
  const std::string full_name = within / name;
  const std::optional<fs::path> near =
      embedded.empty() ? find(library.empty() ? model_folder_ : library.parent_path(), name) : std::nullopt;
  const std::optional<fs::path> path = embedded.empty() ? file_for_name(full_name, near) : std::nullopt;
  const auto [entry, is_new] = textures_.try_emplace(path.value_or(name));
  try {
    if (is_new && !path && embedded.empty()) throw Error("{}", not_found("texture", name));
    if (is_new) entry->second = std::make_shared<const Image>(path ? read_image(*path) : decode_image(embedded, name));
    if (is_new && path && path == near && ending_of(*path) != ending_of(plain_path(name)))
      warnings_.push_back(fmt::format("{} stands in for the texture \"{}\"", path->filename().string(), name));
  } catch (const Error& error) {
    warnings_.emplace_back(error.what());
  }
  if (!entry->second && embedded.empty()) note_missing(full_name);
  return entry->second;
}

TextureVariants::TextureVariants(std::shared_ptr<const Image> original) : original_(std::move(original)) {
  for (const Pixel pixel : original_->pixels) {
    least_ = std::min(least_, pixel.a);
    most_ = std::max(most_, pixel.a);
  }
}

template <class Change>
std::shared_ptr<const Image> TextureVariants::made(const std::vector<double>& key, Change change) {
  std::shared_ptr<const Image>& found = made_[key];
  if (!found) {
    Image image = *original_;
    for (Pixel& pixel : image.pixels) pixel = change(pixel);
    found = std::make_shared<const Image>(std::move(image));
  }
  return found;
}

std::shared_ptr<const Image> TextureVariants::opaque() {
  return least_ == 255 ? original_ : made({}, [](Pixel pixel) { return Pixel(pixel.r, pixel.g, pixel.b, 255); });
}

std::shared_ptr<const Image> TextureVariants::cut_at(double cutoff) {
  if (cutoff == 0.5) return original_;
  const double level = 255 * cutoff;
  return made({cutoff}, [&](Pixel pixel) {
    pixel.a = static_cast<uint8_t>(pixel.a < level ? 127.9 * pixel.a / level
                                                   : 255 - 127 * (255 - pixel.a) / std::max(255 - level, 1.0));
    return pixel;
  });
}

std::shared_ptr<const Image> TextureVariants::glass(glm::vec4 tint) {
  return made({tint.r, tint.g, tint.b, tint.a},
              [&](Pixel pixel) { return Pixel(255.0F * as_glass(tint * glm::vec4(pixel) / 255.0F) + 0.5F, 255); });
}

glm::vec3 as_glass(glm::vec4 color) {
  const glm::vec3 pale(0.88F, 0.92F, 0.94F);
  return glm::mix(pale, glm::vec3(color), std::sqrt(color.a));
}

std::shared_ptr<const Image> masked(const Image* colors, const Image& mask, int channel) {
  Image merged(colors != nullptr ? glm::max(colors->size, mask.size) : mask.size, Pixel(255));
  for (glm::ivec2 at(0); at.y < merged.size.y; ++at.y) {
    for (at.x = 0; at.x < merged.size.x; ++at.x) {
      const auto nearest = [&](const Image& image) {
        return image.at(at.x * image.size.x / merged.size.x, at.y * image.size.y / merged.size.y);
      };
      Pixel& pixel = merged.at(at.x, at.y);
      if (colors != nullptr) pixel = nearest(*colors);
      pixel.a = nearest(mask)[channel];
    }
  }
  return std::make_shared<const Image>(std::move(merged));
}

void place_texture(Material& material, glm::vec2 scale, glm::vec2 offset) {
  if (std::isnormal(scale.x * scale.y)) material.uv_scale = scale;
  if (std::isfinite(offset.x + offset.y)) material.uv_offset = offset;
}

void cut_out(Material& material, const std::shared_ptr<const Image>& mask) {
  const bool has_alpha = std::ranges::any_of(mask->pixels, [](Pixel pixel) { return pixel.a < 255; });
  if (material.texture == mask && !has_alpha) return;  // some exporters name the colour texture whatever it holds
  material.is_cutout = true;
  if (material.texture != mask) material.texture = masked(material.texture.get(), *mask, has_alpha ? 3 : 1);
}

}  // namespace scumble
