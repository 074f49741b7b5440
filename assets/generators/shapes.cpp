#include "shapes.h"

#include <fmt/format.h>
#include <glm/gtc/constants.hpp>

#include "io/pending_file.h"

namespace scumble {

glm::vec3 lathe(glm::vec2 outline, float turn) {
  const float angle = glm::two_pi<float>() * glm::fract(turn);
  return {outline.x * std::sin(angle), outline.y, outline.x * std::cos(angle)};
}

void write_shapes(const std::filesystem::path& file, const char* maker, const std::vector<Shape>& shapes) {
  std::string text = fmt::format("# Made by assets/generators/{}\n", maker);
  int first = 1;
  for (const Shape& shape : shapes) {
    const glm::ivec2 steps = shape.steps;
    const auto index = [&](int column, int row) { return first + row * steps.x + column % steps.x; };
    text += fmt::format("o {}\n", shape.object);
    std::string faces;
    for (int row = 0; row <= steps.y; ++row) {
      for (int column = 0; column < steps.x; ++column) {
        const glm::vec2 at = glm::vec2(column, row) / glm::vec2(steps);
        const auto [p, color] = shape.point_at(at.x, at.y);
        const glm::vec3 c = glm::clamp(color, 0.0F, 1.0F);
        text += fmt::format("v {:.3f} {:.3f} {:.3f} {:.2f} {:.2f} {:.2f}\n", p.x, p.y, p.z, c.r, c.g, c.b);
        if (row < steps.y)
          faces += fmt::format("f {} {} {} {}\n", index(column, row), index(column + 1, row),
                               index(column + 1, row + 1), index(column, row + 1));
      }
    }
    text += faces;
    first = index(0, steps.y + 1);
  }
  write_file(file, text);
}

}  // namespace scumble
