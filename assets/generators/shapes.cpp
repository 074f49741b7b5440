#include "shapes.h"

#include <fmt/format.h>
#include <glm/gtc/constants.hpp>

#include <algorithm>

#include "io/pending_file.h"

namespace scumble {

glm::vec3 lathe(glm::vec2 outline, float turn) {
  const float angle = glm::two_pi<float>() * glm::fract(turn);
  return {outline.x * std::sin(angle), outline.y, outline.x * std::cos(angle)};
}

Solid solid_of(const Shape& shape) {
  const glm::ivec2 steps = shape.steps;
  const auto index = [&](int column, int row) { return row * steps.x + column % steps.x; };
  Solid solid{shape.object};
  for (int row = 0; row <= steps.y; ++row) {
    for (int column = 0; column < steps.x; ++column) {
      const glm::vec2 at = glm::vec2(column, row) / glm::vec2(steps);
      solid.points.push_back(shape.point_at(at.x, at.y));
      if (row < steps.y)
        solid.faces.push_back(
            {index(column, row), index(column + 1, row), index(column + 1, row + 1), index(column, row + 1)});
    }
  }
  return solid;
}

glm::vec3 area_of(const Solid& solid, const std::vector<int>& face) {
  const auto corner = [&](size_t i) { return solid.points[face[i]].position; };
  glm::vec3 sum(0);
  for (size_t i = 2; i < face.size(); ++i) sum += glm::cross(corner(i - 1) - corner(0), corner(i) - corner(0));
  return sum / 2.0F;
}

void write_solids(const std::filesystem::path& file, const char* maker, const std::vector<Solid>& solids) {
  std::string text = fmt::format("# Made by assets/generators/{}\n", maker);
  size_t first = 1;
  int normals = 0;
  for (const Solid& solid : solids) {
    text += fmt::format("o {}\n", solid.object);
    for (const auto& [p, color] : solid.points) {
      const glm::vec3 c = glm::clamp(color, 0.0F, 1.0F);
      text += fmt::format("v {:.3f} {:.3f} {:.3f} {:.2f} {:.2f} {:.2f}\n", p.x, p.y, p.z, c.r, c.g, c.b);
    }
    for (const std::vector<int>& face : solid.faces) {
      std::string normal;
      if (solid.faceted) {
        const glm::vec3 n = glm::normalize(area_of(solid, face));
        text += fmt::format("vn {:.3f} {:.3f} {:.3f}\n", n.x, n.y, n.z);
        normal = fmt::format("//{}", ++normals);
      }
      text += 'f';
      for (const int corner : face) text += fmt::format(" {}{}", first + corner, normal);
      text += '\n';
    }
    first += solid.points.size();
  }
  write_file(file, text);
}

void write_shapes(const std::filesystem::path& file, const char* maker, const std::vector<Shape>& shapes) {
  std::vector<Solid> solids(shapes.size());
  std::ranges::transform(shapes, solids.begin(), solid_of);
  write_solids(file, maker, solids);
}

}  // namespace scumble
