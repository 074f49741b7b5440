#include "io/image_file.h"

#include <stb_image.h>

#include <algorithm>
#include <climits>
#include <cstring>
#include <memory>

#include "core/error.h"
#include "io/files.h"

namespace scumble {

Image decode_image(std::string_view bytes, std::string_view name) {
  constexpr int kLongestSide = 16384;  // the largest texture that OpenGL 4.5 promises
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto length = static_cast<int>(std::min<size_t>(bytes.size(), INT_MAX));
  glm::ivec2 size(0);
  if (stbi_info_from_memory(data, length, &size.x, &size.y, nullptr) == 0) {
    throw Error("{}: not a PNG, JPEG, TGA, BMP, GIF or PSD picture", name);
  }
  if (std::max(size.x, size.y) > kLongestSide) {
    throw Error("{}: the picture is {}x{}, and no side may be over {}", name, size.x, size.y, kLongestSide);
  }
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(data, length, &size.x, &size.y, nullptr, 4), stbi_image_free);
  if (!pixels || size.x < 1 || size.y < 1) throw Error("{}: the picture is damaged or cut off", name);
  Image image(size);
  std::memcpy(image.pixels.data(), pixels.get(), image.pixels.size() * sizeof(Pixel));
  return image;
}

Image read_image(const std::filesystem::path& path) { return decode_image(read_file(path), path.string()); }

}  // namespace scumble
