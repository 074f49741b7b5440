#pragma once

#include <glm/gtx/spline.hpp>

#include <functional>
#include <vector>

#include "generators.h"

// What the example models are built from.

namespace scumble {

struct Point {
  glm::vec3 position;
  glm::vec3 color;
};

// A surface that closes round `turn` and runs along `along`, both from 0 to 1.
struct Shape {
  const char* object;
  glm::ivec2 steps;
  std::function<Point(float turn, float along)> point_at;
};

// Its faces wind anticlockwise, seen from outside.
struct Solid {
  const char* object;
  std::vector<Point> points;
  std::vector<std::vector<int>> faces;
  bool faceted = false;  // keeps every edge hard, where a reader would round off the blunt ones
};

Solid solid_of(const Shape& shape);

// Along the normal, and as long as the face is large.
glm::vec3 area_of(const Solid& solid, const std::vector<int>& face);

// As an OBJ with vertex colours. `maker` is the source that its heading names.
void write_solids(const std::filesystem::path& file, const char* maker, const std::vector<Solid>& solids);
void write_shapes(const std::filesystem::path& file, const char* maker, const std::vector<Shape>& shapes);

template <class Vector>
Vector along_curve(const std::vector<Vector>& points, float along) {
  const int last = static_cast<int>(points.size()) - 1;
  const float place = along * static_cast<float>(last);
  const int span = std::min(static_cast<int>(place), last - 1);
  const auto point = [&](int step) { return points[glm::clamp(span + step, 0, last)]; };
  return glm::catmullRom(point(-1), point(0), point(1), point(2), place - static_cast<float>(span));
}

// The outline is (radius, height).
glm::vec3 lathe(glm::vec2 outline, float turn);

inline float band(float value, float center, float half_width) {
  return 1 - glm::smoothstep(0.7F, 1.2F, std::abs(value - center) / half_width);
}

inline float mottle(glm::vec3 point, float scale) {
  return noise(scale * point.x, scale * point.y, scale * point.z / 7.31F);
}

}  // namespace scumble
