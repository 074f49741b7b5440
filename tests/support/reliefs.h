#pragma once

#include <glm/geometric.hpp>

#include "core/raster_filters.h"
#include "io/relief_files.h"
#include "project/relief.h"
#include "support/pictures.h"
#include "support/scenes.h"

namespace scumble::test {

inline constexpr Pixel kBlack{0, 0, 0, 255};

inline ImageRef held(Image picture) { return {"held", std::make_shared<const Image>(std::move(picture))}; }
inline ImageRef plain_painting(Pixel color) { return held(Image({4, 4}, color)); }

// No two neighbours are alike.
inline Image speckled(glm::ivec2 size, int seed) {
  return make_raster(size, [&](int x, int y) {
    return Pixel(glm::ivec4(x * 97 + y * 31, x * 13 + y * 151, x * y * 7 + x, 0) * (2 * seed + 1) % 256) + kBlack;
  });
}

inline Pixel encoded(glm::vec3 normal) { return {127.5F * normal + 128.0F, 255}; }

// The normal at a pixel of a ball that fills a square; its z is 0 outside.
inline glm::vec3 ball_normal(int x, int y, int side) {
  const glm::vec2 place = glm::vec2(2 * x + 1 - side, side - 2 * y - 1) / static_cast<float>(side);
  return {place, std::sqrt(std::max(1 - glm::dot(place, place), 0.0F))};
}

inline Image ball_normals(int side) {
  return make_raster(glm::ivec2(side), [&](int x, int y) {
    const glm::vec3 normal = ball_normal(x, y, side);
    return normal.z > 0 ? encoded(normal) : Pixel(0);
  });
}

template <class HeightAt>
ImageRef depth_map(glm::ivec2 size, const HeightAt& height_at, float step = 0) {
  ImageRef map = held(Image(size, kWhite));
  map.heights = std::make_shared<const Heights>(Heights{make_raster(size, height_at), step, true});
  return map;
}

// Between black and white paintings, so that each pixel shows its own light. It has the shape's size.
inline Project relief_of(const ImageRef& shape) {
  Project project = blank_relief();
  (shape.heights ? project.relief.height : project.relief.normals) = shape;
  project.paintings = {held(Image(shape.image->size, kBlack)), held(Image(shape.image->size, kWhite))};
  size_output_to_relief(project);
  return project;
}

// One renderer serves a whole test, so that each picture also shows that nothing is left of the one before.
class Easeled {
 public:
  Image shown(const Project& project, Settings settings = {}, int frame = 0) {
    use_driver();
    return paint(renderer_ ? *renderer_ : renderer_.emplace(), shot_at({with(project, settings)}, frame));
  }

 private:
  std::optional<Renderer> renderer_;
};

}  // namespace scumble::test
