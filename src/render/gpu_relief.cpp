#include "render/gpu_relief.h"

#include "core/raster_filters.h"
#include "geometry/depth_holes.h"
#include "geometry/relief_flow.h"
#include "project/paintings.h"
#include "project/relief.h"

namespace scumble {
namespace {

const NormalMap& flat_shape() {
  static const NormalMap flat({1, 1}, {32768, 32768, 65535, 65535});
  return flat;
}

NormalMap small_copy(const NormalMap& shape) {
  const glm::ivec2 size = size_within(shape.size, kFlowSide);
  const FloatImage means = resized(shape, size, [](glm::vec4 value) { return value; });
  return make_raster(size, [&](int x, int y) { return glm::u16vec4(means.at(x, y)); });
}

}  // namespace

GpuRelief::Backing::Backing(const Image& image) : texture("relief's surroundings", image) {
  texture.set_wrap(GL_MIRRORED_REPEAT, GL_MIRRORED_REPEAT);
}

GpuRelief::Mask::Mask(const Image& mask) {
  const auto row =
      (std::ranges::find_if(mask.pixels, [](Pixel pixel) { return pixel.r > 0; }) - mask.pixels.begin()) / mask.size.x;
  top = static_cast<float>(row - 1) / static_cast<float>(mask.size.y);
  texture = gl::Texture("relief's transparency", mask);
  texture.set_wrap(GL_MIRRORED_REPEAT, GL_MIRRORED_REPEAT);
}

void GpuRelief::read_depth(const DepthSource& source) {
  depth_source_.reset();
  flow_ = {};
  ++edition_;
  DepthShape shape{flat_shape(), Raster<uint16_t>({1, 1})};
  if (source.height.heights) {
    Heights heights = *source.height.heights;
    if (source.is_map) read_words_as_metres(heights);
    const bool zero_is_unknown =
        source.black == Black::kAuto ? are_zeros_unknown(heights, source.is_map) : source.black == Black::kUnknown;
    shape = shape_from_depth(std::move(heights), {source.is_map, zero_is_unknown,
                                                  static_cast<float>(source.size.x) / static_cast<float>(source.size.y),
                                                  source.height.image.get(), source.painting.get()});
  }
  facts_ = shape.facts;
  levels_ = gl::Texture("relief's levels", shape.levels);
  levels_.use_nearest_mipmap();
  bounds_ = gl::Texture("bounds of the levels", level_bounds(shape.levels));
  depth_normals_ = gl::Texture("depth map's normals", shape.normals);
  depth_shape_ = small_copy(shape.normals);
  depth_source_ = source;
}

void GpuRelief::read_normals(const NormalSource& source) {
  normal_source_.reset();
  flow_ = {};
  ++edition_;
  normals_ = {};
  if (source.normals || source.painting) {
    const NormalMap shape = source.normals ? shape_from_normals(*source.normals) : rough_shape(*source.painting);
    normals_ = gl::Texture("relief's normals", shape);
    normal_shape_ = small_copy(shape);
  }
  normal_source_ = source;
}

void GpuRelief::bind(const Project& project, bool wants_flow) {
  static const auto black = std::make_shared<const Image>(glm::ivec2(1), Pixel(0, 0, 0, 255));
  const Relief& relief = project.relief;
  const std::shared_ptr<const Image> painting = control_recipes(project).back().source;
  const glm::ivec2 size = relief_size(project);
  if (const DepthSource source{relief.height, painting, is_map(relief), relief.black, size}; source != depth_source_)
    read_depth(source);
  const bool has_shape = relief.normals.image || relief.height.heights;
  if (const NormalSource source{relief.normals.image, has_shape ? nullptr : painting}; source != normal_source_)
    read_normals(source);
  const bool has_own_normals = normals_.id() != 0;
  if (wants_flow && flow_.id() == 0) {
    const NormalMap* shape = has_own_normals ? &normal_shape_ : &depth_shape_;
    flow_ = gl::Texture("relief's flow",
                        relief_flow(is_map(relief) ? nullptr : painting.get(), has_shape ? shape : nullptr, size));
  }
  (has_own_normals ? normals_ : depth_normals_).bind(gpu::kReliefNormalsUnit);
  levels_.bind(gpu::kReliefLevelsUnit);
  flow_.bind(gpu::kReliefFlowUnit);
  if (relief.background.image) backings_[relief.background.image].texture.bind(gpu::kBackgroundUnit);
  if (relief.foreground.image) backings_[relief.foreground.image].texture.bind(gpu::kForegroundUnit);
  const Mask& mask = masks_[relief.transparency.image ? relief.transparency.image : black];
  mask.texture.bind(gpu::kTransparencyUnit);
  top_of_mask_ = mask.top;
}

}  // namespace scumble
