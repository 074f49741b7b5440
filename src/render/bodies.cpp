#include "render/bodies.h"

#include <glm/gtc/constants.hpp>

#include "geometry/mesh_builder.h"

namespace scumble {
namespace {

// `point_at` takes a place from 0 to 1 both ways.
template <class PointAt>
std::shared_ptr<const Model> make_grid(glm::uvec2 steps, PointAt point_at) {
  Soup soup;
  const auto corner = [&](uint32_t x, uint32_t y) { return SoupCorner{y * (steps.x + 1) + x}; };
  for (uint32_t y = 0; y <= steps.y; ++y) {
    for (uint32_t x = 0; x <= steps.x; ++x) {
      soup.positions.push_back(point_at(glm::dvec2(x, y) / glm::dvec2(steps)));
      if (x == 0 || y == 0) continue;
      soup.triangles.push_back({{corner(x - 1, y - 1), corner(x, y - 1), corner(x, y)}});
      soup.triangles.push_back({{corner(x - 1, y - 1), corner(x, y), corner(x - 1, y)}});
    }
  }
  auto model = std::make_shared<Model>();
  model->mesh = build_mesh(std::move(soup));
  model->materials.resize(1);
  return model;
}

}  // namespace

std::shared_ptr<const Model> make_backdrop() {
  return make_grid({48, 24}, [](glm::dvec2 place) {
    const double around = glm::two_pi<double>() * glm::fract(place.x);
    const double rise = glm::pi<double>() * (place.y - 0.5);
    return glm::dvec3(std::cos(rise) * std::sin(around), std::sin(rise), std::cos(rise) * std::cos(around));
  });
}

std::shared_ptr<const Model> make_ground() {
  return make_grid({1, 1}, [](glm::dvec2 place) { return glm::dvec3(place.x, 0, -place.y); });
}

}  // namespace scumble
