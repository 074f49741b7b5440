#include "geometry/relief_flow.h"

#include <glm/geometric.hpp>

#include "core/raster_filters.h"

namespace scumble {

FloatImage relief_flow(const Image* painting, const NormalMap* shape, glm::ivec2 size) {
  constexpr float kFaintEdge = 3e-4F;  // the square of a change from one pixel to the next
  constexpr float kStrongest = 0.3F;   // as a mesh's field is on a tight bend
  size = size_within(size, kFlowSide);
  FloatImage changes(size);
  const auto add = [&](const Raster<glm::vec3>& picture) {
    const Raster<glm::vec3> soft = blurred(picture, 0.8F);
    for (int y = 0; y < size.y; ++y) {
      for (int x = 0; x < size.x; ++x) {
        const auto [right, up] = gradient_at(soft, x, y);
        changes.at(x, y) += glm::vec4(glm::dot(right, right), glm::dot(up, up), glm::dot(right, up), 0);
      }
    }
  };
  if (painting != nullptr)
    add(resized(*painting, size, [](glm::vec4 pixel) { return glm::vec3(pixel) * pixel.a / (255.0F * 255); }));
  if (shape != nullptr) add(resized(*shape, size, [](glm::vec4 normal) { return glm::vec3(normal) / 65535.0F; }));

  // Where the near edges are faint, farther ones decide.
  FloatImage flow(size);
  for (const auto& [spread, weight] : {std::pair(2.0F, 0.55F), std::pair(6.0F, 0.33F), std::pair(20.0F, 0.12F)}) {
    const FloatImage near = blurred(changes, spread);
    for (size_t i = 0; i < flow.pixels.size(); ++i) {
      const glm::vec4 change = near.pixels[i];
      flow.pixels[i] += change * (kStrongest * weight / (change.x + change.y + kFaintEdge));
    }
  }
  return flow;
}

}  // namespace scumble
