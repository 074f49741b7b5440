#include "geometry/form_field.h"

namespace scumble {

Volume<glm::mat2x3> form_field(const Model& model) {
  constexpr float kCells = 80000;
  constexpr float kMargin = 0.12F;  // radii
  Volume<glm::mat2x3> spread(model.mesh, kMargin, kCells);
  Volume<glm::mat2x3> field = spread;
  for_each_surface_point(model, spread.cell / 5, [&](glm::vec3 position, glm::vec3 n, float area) {
    spread.values[spread.index_at(position)] += area * glm::mat2x3(n * n, glm::vec3(n.y * n.z, n.z * n.x, n.x * n.y));
  });

  struct Scale {
    float reach;  // cells
    float weight;
  };
  for (const auto [reach, weight] : {Scale{0.7F, 0.68F}, Scale{1.3F, 0.26F}, Scale{3.5F, 0.06F}}) {
    spread.blur(reach);
    for (size_t i = 0; i < field.values.size(); ++i) {
      field.values[i] += spread.values[i] * (weight / (glm::compAdd(spread.values[i][0]) + 1e-20F));
    }
  }
  return field;
}

}  // namespace scumble
