#include "geometry/ground_occlusion.h"

namespace scumble {

// What is low darkens the ground sharply, and what is higher darkens it widely and less.
Volume<float> ground_occlusion(std::span<const Speck> specks, float reach, float figure_size) {
  struct Band {
    float height;
    float spread;
    float weight;
  };
  Volume<float> hidden({kGroundCells, 1, kGroundCells}, 2 * reach / kGroundCells);
  for (const auto [height, spread, weight] : {Band{0.06F, 0.03F, 0.4F}, Band{0.3F, 0.085F, 0.5F}}) {
    Volume<float> cover(hidden.size, hidden.cell);
    for (const auto& [position, area] : specks) {
      const glm::vec2 place = (glm::vec2(position.x, position.z) + reach) / cover.cell - 0.5F;
      const bool is_on_map =
          glm::all(glm::greaterThanEqual(place, glm::vec2(0))) && glm::compMax(place) < kGroundCells - 1;
      if (!is_on_map) continue;
      const glm::vec2 far = glm::fract(place);
      const float share =
          weight * area / (cover.cell * cover.cell) * std::exp(-std::abs(position.y) / (height * figure_size));
      for (int k = 0; k < 4; ++k) {
        const glm::ivec2 step(k % 2, k / 2);
        const glm::ivec2 cell = glm::ivec2(place) + step;
        cover.values[cover.index({cell.x, 0, cell.y})] += share * glm::compMul(glm::abs(1.0F - glm::vec2(step) - far));
      }
    }
    cover.blur(spread * figure_size / cover.cell);
    for (size_t i = 0; i < cover.values.size(); ++i) hidden.values[i] += cover.values[i];
  }
  for (int z = 0; z < kGroundCells; ++z) {
    for (int x = 0; x < kGroundCells; ++x) {
      const auto inside = static_cast<float>(std::min({x, z, kGroundCells - 1 - x, kGroundCells - 1 - z}));
      float& value = hidden.values[hidden.index({x, 0, z})];
      value = (1 - std::exp(-value)) * glm::smoothstep(0.0F, 8.0F, inside);
    }
  }
  return hidden;
}

}  // namespace scumble
