#pragma once

#include <optional>
#include <span>
#include <string>

#include "geometry/cloud.h"

namespace scumble {

// The value of white: 1, 255 or 65,535.
double guess_full_color(std::span<const glm::vec3> colors);

// Rows of numbers under the usual names of their columns: x, nx, red, u and so on.
class PointTable {
 public:
  // `full_color` is the value of white. Without it, that is guessed.
  explicit PointTable(std::span<const std::string> names, std::optional<double> full_color = {});

  bool has_positions() const { return position_.has_value(); }

  // It has a value for each name.
  void add(std::span<const double> row);

  Cloud take_points();
  std::vector<glm::vec2> take_uvs() { return std::move(uvs_); }

 private:
  using Columns = std::optional<glm::uvec3>;
  Columns position_, normal_, color_, splat_color_, uv_;
  std::optional<double> full_color_;
  Cloud points_;
  std::vector<glm::vec3> colors_;
  std::vector<glm::vec2> uvs_;
};

}  // namespace scumble
