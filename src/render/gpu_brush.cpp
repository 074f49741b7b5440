#include "render/gpu_brush.h"

#include <glm/common.hpp>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <cmath>

#include "core/median.h"
#include "render/brush_atlas.h"
#include "shaders/shared.h"

namespace scumble {
namespace {

constexpr glm::ivec2 kTopSmallLevel{7, 5};

Image premultiplied(Image image) {
  for (Pixel& pixel : image.pixels) pixel = Pixel((glm::ivec3(pixel) * int{pixel.a} + 127) / 255, pixel.a);
  return image;
}

MarkMeasures measure(const std::vector<const Image*>& images) {
  double cover = 0;
  bool tinted = false;
  std::vector<uint8_t> shades;
  for (const Image* image : images) {
    size_t opacity = 0;
    for (const Pixel pixel : image->pixels) {
      opacity += pixel.a;
      tinted = tinted || (pixel.a > 0 && glm::u8vec3(pixel) != glm::u8vec3(255));
      if (pixel.a > 127) shades.push_back(glm::compMax(glm::u8vec3(pixel)));
    }
    cover += static_cast<double>(opacity) / static_cast<double>(255 * image->pixels.size() * images.size());
  }
  constexpr float kDarkestUsual = 128;  // a picture that is darker than this is meant to be dark
  const float usual = shades.empty() ? 255 : std::max<float>(median(shades), kDarkestUsual);
  return {static_cast<float>(cover), 255 / usual, tinted};
}

}  // namespace

BrushBox::Atlas::Atlas(const Image& image) : whole_("brush", GL_RGBA8, image.size) { whole_.write(image); }

// Filtering the small levels once, onto a finer grid, lets each fragment fetch a single texel. That saves about a sixth
// of the drawing on a software driver, and puts the mark out by an eighth of a texel at most.
void BrushBox::Atlas::bind(GLuint unit, bool small, size_t tips) {
  constexpr int kFineness = 4;
  if (small && small_.id() == 0) {
    const glm::ivec2 corner = atlas_size(kTopSmallLevel, tips);
    small_ = gl::Texture("prefiltered brush", GL_RGBA8, kFineness * corner);
    gl::Framebuffer({&whole_}).copy_into(gl::Framebuffer({&small_}), corner);
    small_.set_filter(GL_NEAREST);
  }
  (small ? small_ : whole_).bind(unit);
}

BrushBox::GpuBrush::GpuBrush(const Brush& brush) : relief(make_relief_atlas(brush)) {
  std::vector<const Image*> marks;
  marks.reserve(brush.tips.size());
  for (const Tip& tip : brush.tips) marks.push_back(&tip.paint);
  measures = measure(marks);
  if (measures.tinted) tint = Atlas(make_tint_atlas(brush));
}

BrushBox::GpuSheet::GpuSheet(const Image& image)
    : measures(measure({&image})), texture("sheet", premultiplied(image)) {}

BoundBrush BrushBox::bind(const Layer& layer, int rows) {
  const glm::vec2 pixels = largest_extent(layer) / 100.0F * static_cast<float>(rows);
  const bool small =
      layer.perspective == 0 && glm::all(glm::lessThan(pixels, 2.0F * glm::vec2(glm::ivec2(1) << kTopSmallLevel)));
  GpuBrush& brush = brushes_[layer.brush.brush];
  BoundBrush bound{brush.measures, small ? kTopSmallLevel : glm::ivec2(gpu::kLongestBrushLevel, gpu::kWidestBrushLevel),
                   layer.brush.brush->tips.size()};
  brush.relief.bind(gpu::kBrushUnit, small, bound.tips);
  if (brush.measures.tinted) brush.tint.bind(gpu::kTintUnit, small, bound.tips);
  if (!layer.sheet.image) return bound;

  // One level serves the whole layer, which spares each fragment the mipmap arithmetic.
  const GpuSheet& sheet = sheets_[layer.sheet.image];
  const glm::vec2 size = sheet.texture.size();
  bound.sheet_cut = layer.sheet_cut / 100 * glm::vec2(1, layer.width / layer.length * size.x / size.y);
  const float texels_per_pixel = bound.sheet_cut.x * size.x / (layer.length / 100 * static_cast<float>(rows));
  const float coarsest = std::floor(std::log2(glm::compMax(size)));
  sheet.texture.set_filter(GL_LINEAR, static_cast<int>(std::clamp(std::log2(texels_per_pixel) + 0.4F, 0.0F, coarsest)));
  sheet.texture.bind(gpu::kSheetUnit);
  bound.measures.cover *= sheet.measures.cover;
  bound.measures.gain *= sheet.measures.gain;
  return bound;
}

}  // namespace scumble
