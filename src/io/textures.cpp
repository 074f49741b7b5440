#include "io/textures.h"

#include <glm/common.hpp>

#include <algorithm>

#include "core/error.h"
#include "io/files.h"
#include "io/image_file.h"

namespace scumble {
namespace fs = std::filesystem;

std::shared_ptr<const Image> TextureFiles::read(const fs::path& folder, const std::string& name,
                                                std::string_view embedded) {
  if (name.empty()) return nullptr;
  const std::optional<fs::path> path = embedded.empty() ? find_named_file(folder, name) : std::nullopt;
  const auto [entry, is_new] = textures_.try_emplace(path.value_or(name));
  if (!is_new) return entry->second;
  try {
    if (!path && embedded.empty()) throw Error("the texture \"{}\" was not found", name);
    entry->second = std::make_shared<const Image>(path ? read_image(*path) : decode_image(embedded, name));
  } catch (const Error& error) {
    warnings_.emplace_back(error.what());
  }
  return entry->second;
}

void cut_out(Material& material, const std::shared_ptr<const Image>& mask) {
  const bool has_alpha = std::ranges::any_of(mask->pixels, [](Pixel pixel) { return pixel.a < 255; });
  if (material.texture == mask && !has_alpha) return;  // some exporters name the colour texture whatever it holds
  material.is_cutout = true;
  if (material.texture == mask) return;
  Image merged(material.texture ? glm::max(material.texture->size, mask->size) : mask->size, Pixel(255));
  for (glm::ivec2 at(0); at.y < merged.size.y; ++at.y) {
    for (at.x = 0; at.x < merged.size.x; ++at.x) {
      const auto nearest = [&](const Image& image) {
        return image.at(at.x * image.size.x / merged.size.x, at.y * image.size.y / merged.size.y);
      };
      Pixel& pixel = merged.at(at.x, at.y);
      if (material.texture) pixel = nearest(*material.texture);
      pixel.a = has_alpha ? nearest(*mask).a : nearest(*mask).g;
    }
  }
  material.texture = std::make_shared<const Image>(std::move(merged));
}

}  // namespace scumble
