#include "geometry/proxies.h"

#include <glm/gtc/constants.hpp>

#include <span>

#include "geometry/mesh_builder.h"

// Saved strokes are bound to these very triangles.

namespace scumble {
namespace {

void add_proxy_quad(Soup& soup, const std::array<SoupCorner, 4>& corners) {
  soup.triangles.push_back({{corners[0], corners[1], corners[2]}});
  soup.triangles.push_back({{corners[0], corners[2], corners[3]}});
}

// Two halves of a ball, each moved that far from the middle.
Soup capsule_soup(double half_length) {
  constexpr uint32_t kColumns = 96;
  constexpr uint32_t kQuarter = 24;  // rows
  Soup soup;
  std::vector<SoupCorner> corners;
  for (uint32_t row = 0; row <= 2 * kQuarter + 1; ++row) {
    const bool is_upper = row > kQuarter;
    if (row == kQuarter + 1 && half_length == 0) continue;
    const double rise = glm::half_pi<double>() * (row - (is_upper ? 1.0 : 0.0)) / kQuarter;
    for (uint32_t column = 0; column < kColumns; ++column) {
      const double turn = glm::two_pi<double>() * column / kColumns;
      const glm::dvec3 normal(std::sin(rise) * std::sin(turn), -std::cos(rise), std::sin(rise) * std::cos(turn));
      corners.push_back({static_cast<uint32_t>(corners.size()), normal});
      soup.positions.push_back(normal + glm::dvec3(0, 1 + (is_upper ? 2 * half_length : 0), 0));
    }
  }
  for (size_t i = 0; i + kColumns < corners.size(); ++i) {
    const size_t next = i / kColumns * kColumns + (i + 1) % kColumns;
    add_proxy_quad(soup, {corners[i], corners[next], corners[next + kColumns], corners[i + kColumns]});
  }
  return soup;
}

// The first of its faces is the front.
Soup box_soup(size_t faces) {
  constexpr std::array<std::array<uint32_t, 4>, 6> kFaces{
      {{4, 5, 7, 6}, {0, 2, 3, 1}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}}};
  Soup soup;
  for (int corner = 0; corner < 8; ++corner) soup.positions.emplace_back(corner % 2, corner / 2 % 2, corner / 4);
  for (const auto& [a, b, c, d] : std::span(kFaces).first(faces)) add_proxy_quad(soup, {{{a}, {b}, {c}, {d}}});
  return soup;
}

}  // namespace

Model make_proxy(std::string_view name) {
  const bool is_round = name.ends_with("sphere") || name.ends_with("capsule");
  const double half_length = name.ends_with("capsule") ? 0.9 : 0;
  const size_t faces = name.ends_with("box") ? 6 : 1;
  Soup soup = is_round ? capsule_soup(half_length) : box_soup(faces);
  return {.mesh = build_mesh(std::move(soup)), .materials = {{.color = glm::vec3(0.78F, 0.75F, 0.7F)}}};
}

}  // namespace scumble
