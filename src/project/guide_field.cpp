#include "project/guide_field.h"

namespace scumble {
namespace {

Volume<glm::i8vec4> blank_slab(const Mesh& mesh) {
  constexpr float kCells = 1e6F;
  constexpr float kMargin = 0.06F;       // radii
  constexpr float kFinestCell = 0.005F;  // so that all the slabs fit in a texture, one behind the other
  const float volume = glm::compMul(2.0F * (mesh.half_extent() + kMargin));
  return {mesh, kMargin, std::min(kCells, volume / (kFinestCell * kFinestCell * kFinestCell))};
}

template <class Visit>
void for_each_cell(glm::ivec3 low, glm::ivec3 high, Visit visit) {
  for (int z = low.z; z <= high.z; ++z) {
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) visit(glm::ivec3(x, y, z));
    }
  }
}

}  // namespace

GuideField::GuideField(const Mesh& mesh, int slabs) : slabs_(slabs, blank_slab(mesh)) {}

void GuideField::blend(const Touch& touch, size_t cell, float cover, glm::vec3 way) {
  const auto lay_in = [&](Slab slab, glm::vec4 value, glm::vec4 channels) {
    glm::i8vec4& held = slabs_[slab].values[cell];
    held = glm::round(glm::mix(glm::vec4(held), touch.undoes ? glm::vec4(0) : 127.0F * value, cover * channels));
  };
  if (touch.tool == Tool::kComb) {
    lay_in(kCombSquares, {way * way, 1}, glm::vec4(1));
    lay_in(kCombProducts, {way.y * way.z, way.z * way.x, way.x * way.y, 0}, glm::vec4(1));
  } else if (touch.tool == Tool::kTint) {
    lay_in(kTint, {touch.color.unit(), 1}, glm::vec4(1));
  } else if (touch.tool == Tool::kMask) {
    lay_in(kAmounts, glm::vec4(1), {1, 0, 0, 0});
  } else {
    lay_in(kAmounts, glm::vec4(kPercent * touch.amount),
           {touch.tool == Tool::kDensity, touch.tool == Tool::kSize, touch.tool == Tool::kDetail, 0});
  }
}

// Each cell goes by the part of the stroke that is nearest, so a stroke does not build up over itself.
void GuideField::lay(const HandStroke& stroke) {
  struct Nearest {
    float distance = 1;  // in radii of the brush
    float opacity = 0;
    glm::vec3 way{0};
  };
  const Volume<glm::i8vec4>& cells = grid();
  const auto cell_at = [&](glm::vec3 point) {
    return glm::ivec3(
        glm::clamp((point + cells.extent() / 2.0F) / cells.cell, glm::vec3(0), glm::vec3(cells.size - 1)));
  };
  const auto cells_round = [&](std::span<const HandNode> nodes) {
    Box box;
    for (const HandNode& node : nodes) box.add(node.place());
    box = box.widened(reach_of(stroke));
    return std::pair(cell_at(box.low), cell_at(box.high));
  };
  const std::pair<glm::ivec3, glm::ivec3> all = cells_round(stroke.nodes);
  const glm::ivec3 size = all.second - all.first + 1;
  std::vector<Nearest> found(glm::compMul(size));
  const auto found_at = [&](glm::ivec3 cell) -> Nearest& {
    return found[glm::compAdd((cell - all.first) * glm::ivec3(1, size.x, size.x * size.y))];
  };

  size_t start = 0;
  for_each_segment(stroke, [&](size_t first, size_t last) {
    const HandNode& from = stroke.nodes[start];
    const HandNode& to = stroke.nodes[last];
    // Steps that are short beside the brush are taken together, since each visits all the cells under it.
    if (first != last && glm::distance(from.place(), to.place()) < 0.25F * stroke.radius) return;
    start = first + 1;
    const glm::vec3 way = unit_or_zero(to.place() - from.place());
    if (stroke.touch.tool == Tool::kComb && !stroke.touch.undoes && way == glm::vec3(0)) return;
    const auto [low, high] = cells_round(std::array{from, to});
    for_each_cell(low, high, [&](glm::ivec3 cell) {
      const glm::vec3 point = cells.cell * (glm::vec3(cell) + 0.5F) - cells.extent() / 2.0F;
      const float share = nearest_share(from.place(), to.place(), point);
      const float pressure = glm::mix<float>(from.pressure, to.pressure, share) / 255;
      const float radius = std::max(stroke.radius * width_at(stroke.touch, pressure), 1.2F * cells.cell);
      const float distance = glm::distance(glm::mix(from.place(), to.place(), share), point) / radius;
      if (distance < found_at(cell).distance) found_at(cell) = {distance, opacity_at(stroke.touch, pressure), way};
    });
  });

  // As a share of the radius. An edge under three cells wide would show their steps.
  const float firm = stroke.touch.tool >= Tool::kTint || stroke.touch.undoes ? 0.9F : 0.55F;
  const float solid = std::clamp(1 - 3 * cells.cell / (stroke.radius + 1e-9F), 0.5F, firm);
  for_each_cell(all.first, all.second, [&](glm::ivec3 cell) {
    const auto& [distance, opacity, way] = found_at(cell);
    if (distance < 1)
      blend(stroke.touch, cells.index(cell), opacity * (1 - glm::smoothstep(solid, 1.0F, distance)), way);
  });
}

}  // namespace scumble
