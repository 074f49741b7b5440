#include "support/scenes.h"

#include <fmt/core.h>
#include <glm/gtc/constants.hpp>
#include <glm/gtx/rotate_vector.hpp>

#include "io/project_file.h"
#include "io/project_images.h"
#include "project/fields.h"

namespace scumble::test {
namespace {

// `point_at` takes a place from 0 to 1 both ways, and gives its position and UV.
template <class PointAt>
void add_grid(Soup& soup, glm::ivec2 steps, Pixel color, PointAt point_at) {
  std::vector<SoupCorner> corners;
  for (int y = 0; y <= steps.y; ++y) {
    for (int x = 0; x <= steps.x; ++x) {
      const auto [position, uv] = point_at(glm::dvec2(x, y) / glm::dvec2(steps));
      corners.push_back({static_cast<uint32_t>(soup.positions.size()), glm::vec3(0), uv});
      soup.positions.push_back(position);
      soup.colors.push_back(color);
    }
  }
  const auto at = [&](int x, int y) { return corners[y * (steps.x + 1) + x]; };
  for (int y = 0; y < steps.y; ++y) {
    for (int x = 0; x < steps.x; ++x) {
      soup.triangles.push_back({{at(x, y), at(x + 1, y), at(x + 1, y + 1)}});
      soup.triangles.push_back({{at(x, y), at(x + 1, y + 1), at(x, y + 1)}});
    }
  }
}

}  // namespace

void add_square(Soup& soup, glm::dvec3 center, double half_side, Pixel color, float u_degrees) {
  add_grid(soup, {1, 1}, color, [&](glm::dvec2 place) {
    return std::pair(center + glm::dvec3(half_side * (2.0 * place - 1.0), 0),
                     glm::rotate(glm::vec2(place), -glm::radians(u_degrees)));
  });
}

void add_sphere(Soup& soup, glm::dvec3 center, double radius, Pixel color, int rows) {
  add_grid(soup, {2 * rows, rows}, color, [&](glm::dvec2 place) {
    const double around = glm::two_pi<double>() * glm::fract(place.x);
    const double ring = glm::sin(glm::pi<double>() * glm::fract(place.y));
    const glm::dvec3 outward(-ring * glm::sin(around), -glm::cos(glm::pi<double>() * place.y),
                             -ring * glm::cos(around));
    return std::pair(center + radius * outward, glm::vec2(place));
  });
}

Soup square() {
  Soup soup;
  add_square(soup, {0, 0, 0}, 1);
  return soup;
}

Soup sphere() {
  Soup soup;
  add_sphere(soup, {0, 0, 0}, 1);
  return soup;
}

Soup two_balls() {
  Soup soup;
  add_sphere(soup, {-0.4, 0, 1.2}, 0.7, kRed);
  add_sphere(soup, {0.4, 0, -1}, 1, kBlue);
  return soup;
}

Project one_layer(const Soup& soup, const Material& material) {
  Project project = project_of(soup, material);
  project.style = {.layers = {Layer{}}};
  return with(project, {});
}

std::string obj_text(const Soup& soup) {
  std::string text;
  for (const glm::dvec3 p : soup.positions) text += fmt::format("v {:.6f} {:.6f} {:.6f}\n", p.x, p.y, p.z);
  for (const auto& [c, material, object] : soup.triangles)
    text += fmt::format("f {} {} {}\n", c[0].position + 1, c[1].position + 1, c[2].position + 1);
  return text;
}

Project in_style(Project project, const std::string& style) {
  project.style = read_style(style);
  load_images(project);
  return project;
}

Project project_of(const Soup& soup, const Material& material) {
  Project project = in_style({}, "classic");
  project.subjects = {{.model = std::make_shared<const Model>(Model{build_mesh(soup), {material}})}};
  return with(project, {"camera.yaw=0", "camera.pitch=0", "output.width=320", "output.height=320"});
}

Image small_mark() {
  Image mark({4, 4}, kRed);
  mark.at(0, 0).a = 0;
  return mark;
}

ImageRef solid_brush(const Image& mark) {
  return {.brush = std::make_shared<const Brush>(Brush{{{mark, Image(mark.size)}}})};
}

Project with(Project project, Settings settings) {
  for (const std::string_view setting : settings) {
    const size_t equals = setting.find('=');
    set_param(project, fmt::format("{}{}", setting.starts_with('.') ? "layers.paint" : "", setting.substr(0, equals)),
              setting.substr(equals + 1));
  }
  load_images(project);
  return project;
}

}  // namespace scumble::test
