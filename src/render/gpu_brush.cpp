#include "render/gpu_brush.h"

#include <glm/common.hpp>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <utility>

#include "core/median.h"
#include "shaders/shared.h"

namespace scumble {
namespace {

Image premultiplied(Image image) {
  for (Pixel& pixel : image.pixels) pixel = Pixel((glm::ivec3(pixel) * int{pixel.a} + 127) / 255, pixel.a);
  return image;
}

// Averages along one axis, over at least a pixel, which interpolates when enlarging.
// stb_image_resize would do, but Debian's build of it aborts on some sizes.
Image resized(const Image& image, int axis, int length) {
  glm::ivec2 size = image.size;
  const auto old_length = static_cast<float>(std::exchange(size[axis], length));
  const float step = old_length / static_cast<float>(length);
  const float reach = std::max(step, 1.0F) / 2;
  Image result(size);
  for (glm::ivec2 to(0); to.y < size.y; ++to.y) {
    for (to.x = 0; to.x < size.x; ++to.x) {
      const float center = step * (static_cast<float>(to[axis]) + 0.5F);
      const float start = std::max(center - reach, 0.0F);
      const float end = std::min(center + reach, old_length);
      glm::vec4 sum(0);
      glm::ivec2 from = to;
      for (from[axis] = static_cast<int>(start); static_cast<float>(from[axis]) < end; ++from[axis]) {
        const auto edge = static_cast<float>(from[axis]);
        sum += (std::min(edge + 1, end) - std::max(edge, start)) * glm::vec4(image.at(from.x, from.y));
      }
      result.at(to.x, to.y) = sum / (end - start) + 0.499F;
    }
  }
  return result;
}

// Length and width shrink separately, so bristles stay sharp in a thin stroke, which mipmaps would blur.
Image make_atlas(const Image& brush) {
  using gpu::kLongestBrushLevel, gpu::kWidestBrushLevel;
  Image atlas({BRUSH_LEVEL_START(kLongestBrushLevel + 1), BRUSH_LEVEL_START(kWidestBrushLevel + 1)});
  Image widest = resized(premultiplied(brush), 1, 1 << kWidestBrushLevel);
  for (int length = kLongestBrushLevel; length >= 0; --length) {
    Image mark = widest = resized(widest, 0, 1 << length);
    for (int width = kWidestBrushLevel; width >= 0; --width) {
      if (width < kWidestBrushLevel) mark = resized(mark, 1, 1 << width);
      for (int y = 0; y < mark.size.y; ++y) {
        std::copy_n(&mark.at(0, y), mark.size.x, &atlas.at(BRUSH_LEVEL_START(length), BRUSH_LEVEL_START(width) + y));
      }
    }
  }
  return atlas;
}

// Filtering once, onto a finer grid, lets each fragment fetch a single texel. That saves about a sixth of the drawing
// on a software driver, and puts the mark out by an eighth of a texel at most.
gl::Texture prefiltered(const Image& atlas) {
  constexpr int kFineness = 4;
  const gl::Texture coarse("brush", GL_RGBA8, atlas.size);
  coarse.write(atlas);
  gl::Texture fine("prefiltered brush", GL_RGBA8, kFineness * atlas.size);
  gl::Framebuffer({&coarse}).copy_into(gl::Framebuffer({&fine}));
  glTextureParameteri(fine.id(), GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTextureParameteri(fine.id(), GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  return fine;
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
  if (brush != brush_.source) brush_ = measure(brush, prefiltered(make_atlas(*brush)));
  if (sheet != sheet_.source) sheet_ = sheet ? measure(sheet, gl::Texture("sheet", premultiplied(*sheet))) : Picture{};
}

void GpuBrush::bind() const {
  brush_.texture.bind(gpu::kBrushUnit);
  sheet_.texture.bind(gpu::kSheetUnit);
}

}  // namespace scumble
