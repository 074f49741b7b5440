#include "io/texture_files.h"

#include <glm/common.hpp>

#include <algorithm>

#include "core/error.h"
#include "io/files.h"
#include "io/image_file.h"
#include "io/named_files.h"
#include "io/textures.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

double bytes_of(glm::ivec2 size) { return static_cast<double>(sizeof(Pixel)) * size.x * size.y; }

}  // namespace

// Shops and game tools convert the pictures, and leave the model's names for them as they were.
std::optional<fs::path> TextureFiles::find(const fs::path& folder, const std::string& name) {
  const auto find_near = [&](const std::string& wanted) {
    const std::optional<fs::path> found = search_.find(folder, wanted);
    return found || folder == model_folder_ ? found : search_.find(model_folder_, wanted);
  };
  const auto [known, is_new] = found_.try_emplace(folder / name);
  std::optional<fs::path>& found = known->second;
  if (!is_new) return found;
  found = find_near(name);
  if (found && has_picture_ending(*found)) return found;
  for (const std::string_view ending : kImageEndings) {
    if (const auto converted = find_near(plain_path(name).replace_extension(ending))) return found = converted;
  }
  return found;
}

std::shared_ptr<const Image> TextureFiles::decode(std::string_view bytes, const std::string& name) {
  allowance_.add_file(bytes.size());
  if (!allowance_.claim(bytes_of(image_size(bytes, name)))) throw Error("{}: {}", name, Allowance::kSpent);
  return std::make_shared<const Image>(decode_image(bytes, name));
}

std::shared_ptr<const Image> TextureFiles::read(const std::string& name, std::string_view embedded,
                                                const fs::path& library, const fs::path& within) {
  if (name.empty()) return nullptr;
  const std::string full_name = within / name;
  const std::optional<fs::path> near =
      embedded.empty() ? find(library.empty() ? model_folder_ : library.parent_path(), name) : std::nullopt;
  const std::optional<fs::path> path = embedded.empty() ? file_for_name(full_name, near) : std::nullopt;
  const auto [entry, is_new] = textures_.try_emplace(path ? full_path(*path) : fs::path(name));
  try {
    if (is_new && !path && embedded.empty()) throw Error("{}", not_found("texture", name));
    if (is_new) entry->second = path ? decode(read_file(*path), *path) : decode(embedded, name);
    if (is_new && path && path == near && ending_of(*path) != ending_of(plain_path(name)))
      warnings_.push_back(fmt::format("{} stands in for the texture \"{}\"", path->filename().string(), name));
  } catch (const Error& error) {
    warnings_.emplace_back(error.what());
  }
  if (!entry->second && embedded.empty()) note_missing(full_name);
  return entry->second;
}

void TextureFiles::cut_out(Material& material, const std::shared_ptr<const Image>& mask) {
  const Image* colors = material.texture.get();
  const auto [entry, is_new] = cut_outs_.try_emplace({colors, mask.get()});
  if (is_new) {
    const bool has_alpha = std::ranges::any_of(mask->pixels, [](Pixel pixel) { return pixel.a < 255; });
    if (colors == mask.get()) {
      if (has_alpha) entry->second = mask;  // some exporters name the colour texture whatever it holds
    } else if (allowance_.claim(bytes_of(colors != nullptr ? glm::max(colors->size, mask->size) : mask->size))) {
      entry->second = masked(colors, *mask, has_alpha ? 3 : 1);
    } else {
      throw Error("{}", Allowance::kSpent);
    }
  }
  material.is_cutout = entry->second != nullptr;
  if (material.is_cutout) material.texture = entry->second;
}

}  // namespace scumble
