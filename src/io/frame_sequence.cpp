#include "io/frame_sequence.h"

#include <stb_image.h>

#include "core/error.h"
#include "core/raster_filters.h"
#include "io/files.h"
#include "io/image_file.h"
#include "io/pixel_rows.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

FrameFacts facts_of(const fs::path& path) {
  checked_size(path);
  if (ending_of(path) == ".exr") return exr_facts(path);
  glm::ivec2 size(0);
  int channels = 0;
  if (stbi_info(path.c_str(), &size.x, &size.y, &channels) == 0) {
    throw Error("{}: cannot be read as a PNG or JPEG picture", path.string());
  }
  return {size, channels % 2 == 0, stbi_is_16_bit(path.c_str()) != 0};
}

Picture read_picture(const fs::path& path, const FrameFacts& facts) {
  if (ending_of(path) == ".exr") return read_exr(path);
  if (!facts.is_deep) return read_image(path);
  const Raster<WordPixel> words = decode_deep_image(read_file(path), path.string());
  FloatImage image(words.size);
  std::ranges::transform(words.pixels, image.pixels.begin(), convert_pixel<glm::vec4, WordPixel>);
  return image;
}

template <class Value>
void extend(Raster<Value>& image, glm::ivec2 size) {
  if (image.size != size) image = make_raster(size, [&](int x, int y) { return clamped_at(image, x, y); });
}

}  // namespace

FrameSequence::FrameSequence(NumberedPath path, std::optional<std::pair<int, int>> numbers) : path_(std::move(path)) {
  const std::string pattern = path_.path().string();
  if (!path_.is_numbered()) throw UsageError("{}: put %04d or the like in place of the frame's number", pattern);
  if (!numbers) {
    const std::vector<int> there = path_.existing_numbers();
    if (there.empty()) throw Error("{}: there are no such pictures", pattern);
    numbers = {there.front(), there.back()};
  }
  first_ = numbers->first;
  for (int64_t number = first_; number <= numbers->second; ++number) {
    const int index = count_++;
    if (!is_there(file(index))) {
      throw Error("{}: frame {} is missing from {}-{}", file(index).string(), number, first_, numbers->second);
    }
    const FrameFacts own = facts_of(file(index));
    if (index == 0) facts_ = own;
    check_size(index, own.size);
    facts_.has_alpha = facts_.has_alpha || own.has_alpha;
    facts_.is_deep = facts_.is_deep || own.is_deep;
  }
}

Picture FrameSequence::read(int index, glm::ivec2 size) const {
  const FrameFacts own = facts_of(file(index));
  check_size(index, own.size);  // it may have been replaced meanwhile
  Picture picture = read_picture(file(index), own);
  std::visit([&](auto& image) { check_size(index, image.size), extend(image, size); }, picture);
  return picture;
}

void FrameSequence::check_size(int index, glm::ivec2 size) const {
  if (size == facts_.size) return;
  throw Error("{}: the picture is {}x{}, but {} is {}x{}", file(index).string(), size.x, size.y,
              file(0).filename().string(), facts_.size.x, facts_.size.y);
}

bool is_opaque(const Picture& picture) {
  return std::visit(
      []<class Value>(const Raster<Value>& image) {
        return std::ranges::all_of(image.pixels, [](const Value& pixel) { return pixel.a >= 0.999F * kFull<Value>; });
      },
      picture);
}

void flatten(Picture& picture, glm::vec3 background) {
  std::visit(
      [&]<class Value>(Raster<Value>& image) {
        for (Value& pixel : image.pixels) {
          const auto color = convert_pixel<glm::vec4>(pixel);
          pixel = convert_pixel<Value>(glm::vec4(background + color.a * (glm::vec3(color) - background), 1));
        }
      },
      picture);
}

}  // namespace scumble
