#include "render/gpu_brush.h"

#include <stb_image_resize.h>
#include <glm/common.hpp>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>

#include "core/median.h"
#include "shaders/shared.h"

namespace scumble {
namespace {

Image premultiplied(Image image) {
  for (Pixel& pixel : image.pixels) pixel = Pixel((glm::ivec3(pixel) * int{pixel.a} + 127) / 255, pixel.a);
  return image;
}

Image resized(const Image& image, glm::ivec2 size, stbir_filter filter) {
  Image result(size);
  stbir_resize_uint8_generic(&image.pixels.front().r, image.size.x, image.size.y, 0, &result.pixels.front().r, size.x,
                             size.y, 0, 4, STBIR_ALPHA_CHANNEL_NONE, 0, STBIR_EDGE_CLAMP, filter,
                             STBIR_COLORSPACE_LINEAR, nullptr);
  return result;
}

// Length and width shrink separately, so bristles stay sharp in a thin stroke, which mipmaps would blur.
gl::Texture make_atlas(const Image& brush) {
  using gpu::kLongestBrushLevel, gpu::kWidestBrushLevel;
  Image atlas({BRUSH_LEVEL_START(kLongestBrushLevel + 1), BRUSH_LEVEL_START(kWidestBrushLevel + 1)});
  Image widest =
      resized(premultiplied(brush), {1 << kLongestBrushLevel, 1 << kWidestBrushLevel}, STBIR_FILTER_TRIANGLE);
  for (int length = kLongestBrushLevel; length >= 0; --length) {
    if (length < kLongestBrushLevel) widest = resized(widest, {1 << length, widest.size.y}, STBIR_FILTER_BOX);
    Image mark = widest;
    for (int width = kWidestBrushLevel; width >= 0; --width) {
      if (width < kWidestBrushLevel) mark = resized(mark, {mark.size.x, 1 << width}, STBIR_FILTER_BOX);
      for (int y = 0; y < mark.size.y; ++y) {
        std::copy_n(&mark.at(0, y), mark.size.x, &atlas.at(BRUSH_LEVEL_START(length), BRUSH_LEVEL_START(width) + y));
      }
    }
  }
  gl::Texture texture("brush", GL_RGBA8, atlas.size);
  texture.write(atlas);
  return texture;
}

}  // namespace

GpuBrush::Picture GpuBrush::measure(const std::shared_ptr<const Image>& image, gl::Texture texture) {
  double opacity = 0;
  bool tinted = false;
  std::vector<uint8_t> shades;
  for (const Pixel pixel : image->pixels) {
    opacity += pixel.a / 255.0;
    tinted = tinted || (pixel.a > 0 && glm::u8vec3(pixel) != glm::u8vec3(255));
    if (pixel.a > 127) shades.push_back(glm::compMax(glm::u8vec3(pixel)));
  }
  constexpr float kDarkestUsual = 128;  // a picture that is darker than this is meant to be dark
  const float usual = shades.empty() ? 255 : std::max<float>(median(shades), kDarkestUsual);
  return {image, std::move(texture), static_cast<float>(opacity / static_cast<double>(image->pixels.size())),
          255 / usual, tinted};
}

void GpuBrush::update(const std::shared_ptr<const Image>& brush, const std::shared_ptr<const Image>& sheet) {
  if (brush != brush_.source) brush_ = measure(brush, make_atlas(*brush));
  if (sheet != sheet_.source) sheet_ = sheet ? measure(sheet, gl::Texture("sheet", premultiplied(*sheet))) : Picture{};
}

void GpuBrush::bind() const {
  brush_.texture.bind(gpu::kBrushUnit);
  sheet_.texture.bind(gpu::kSheetUnit);
}

}  // namespace scumble
