#include "io/point_table.h"

#include <glm/common.hpp>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>

#include "core/text.h"
#include "geometry/normals.h"

namespace scumble {
namespace {

// By the first of the spellings that the table has whole.
std::optional<glm::uvec3> find_columns(std::span<const std::string> names, std::string_view spellings) {
  for (const std::string_view spelling : split(spellings, ',')) {
    glm::uvec3 columns(0);
    int axis = 0;
    for (const std::string_view name : split(spelling, ' '))
      columns[axis++] = static_cast<uint32_t>(std::ranges::find(names, name, to_lower) - names.begin());
    if (glm::compMax(columns) < names.size()) return columns;
  }
  return std::nullopt;
}

}  // namespace

double guess_full_color(std::span<const glm::vec3> colors) {
  constexpr float kBrightest = 2;  // where white is 1
  float largest = 0;
  bool are_whole = true;
  size_t lit = 0;
  size_t bright = 0;
  for (const glm::vec3 color : colors) {
    const float level = glm::compMax(color);
    largest = std::max(largest, level);
    are_whole = are_whole && color == glm::round(color);
    if (level > 0) ++lit;
    if (level > kBrightest) ++bright;
  }
  // Among fractions, a few large values are highlights. Many are bytes that a program has averaged.
  if (bright == 0 || (!are_whole && 2 * bright <= lit)) return 1;
  return largest <= 256 ? 255 : 65535;
}

PointTable::PointTable(std::span<const std::string> names, std::optional<double> full_color)
    : position_(find_columns(names, "x y z")),
      normal_(find_columns(names, "nx ny nz, normal_x normal_y normal_z")),
      color_(find_columns(names, "red green blue, r g b, rf gf bf, diffuse_red diffuse_green diffuse_blue")),
      splat_color_(find_columns(names, "f_dc_0 f_dc_1 f_dc_2")),
      uv_(find_columns(names, "u v, s t, texture_u texture_v, texture_s texture_t")),
      full_color_(splat_color_ && !color_ ? 1 : full_color) {}

void PointTable::add(std::span<const double> row) {
  constexpr double kFirstHarmonic = 0.2820948;  // a Gaussian splat's colour is a spherical harmonic about grey
  const auto at = [&](glm::uvec3 columns) { return glm::dvec3(row[columns.x], row[columns.y], row[columns.z]); };
  const auto finite_at = [&](glm::uvec3 columns) {
    const glm::vec3 values = at(columns);
    return std::isfinite(glm::compAdd(values)) ? values : glm::vec3(0);
  };
  if (position_) points_.positions.push_back(at(*position_));
  if (normal_) points_.normals.push_back(unit_or_zero(at(*normal_)));
  if (uv_) uvs_.emplace_back(finite_at(*uv_));
  if (color_) {
    colors_.push_back(finite_at(*color_));
  } else if (splat_color_) {
    colors_.emplace_back(0.5 + kFirstHarmonic * glm::dvec3(finite_at(*splat_color_)));
  }
}

Cloud PointTable::take_points() {
  const auto scale = static_cast<float>(255 / (full_color_ ? *full_color_ : guess_full_color(colors_)));
  for (const glm::vec3 color : colors_)
    points_.colors.emplace_back(glm::round(glm::clamp(scale * color, 0.0F, 255.0F)), 255);
  return std::move(points_);
}

}  // namespace scumble
