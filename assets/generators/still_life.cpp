// A jug and fruit on a round table. Its vertex colours hold the cast shadows, for the light in still-life.scumble.
#include <fmt/format.h>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/constants.hpp>
#include <glm/gtx/spline.hpp>

#include <cmath>
#include <functional>
#include <vector>

#include "generators.h"
#include "io/files.h"

namespace scumble {
namespace {

using glm::vec2, glm::vec3;

constexpr vec3 kToLight{-0.6F, 0.62F, 0.5F};

struct Point {
  vec3 position;
  vec3 color;
};

// A ball that stands in for part of an object when it casts shadows.
struct Ball {
  vec3 center;
  float radius;
};

// A surface that closes round `turn` and runs along `along`, both from 0 to 1.
struct Shape {
  glm::ivec2 steps;
  std::function<Point(float turn, float along)> point_at;
  std::vector<Ball> balls;
};

vec2 along_curve(const std::vector<vec2>& points, float along) {
  const int last = static_cast<int>(points.size()) - 1;
  const float place = along * static_cast<float>(last);
  const int span = std::min(static_cast<int>(place), last - 1);
  const auto point = [&](int step) { return points[glm::clamp(span + step, 0, last)]; };
  return glm::catmullRom(point(-1), point(0), point(1), point(2), place - static_cast<float>(span));
}

// The outline is (radius, height).
vec3 lathe(vec2 outline, float turn) {
  const float angle = glm::two_pi<float>() * turn;
  return {outline.x * std::sin(angle), outline.y, outline.x * std::cos(angle)};
}

float band(float value, float center, float half_width) {
  return 1 - glm::smoothstep(0.7F, 1.2F, std::abs(value - center) / half_width);
}
float mottle(vec3 point, float scale) { return noise(scale * point.x, scale * point.y, scale * point.z / 7.31F); }

Shape table() {
  const std::vector<vec2> outline{{3.5F, -0.6F}, {3.44F, -0.3F}, {3.36F, -0.05F}, {3.1F, 0}, {2.6F, 0}, {2.15F, 0},
                                  {1.8F, 0},     {1.45F, 0},     {1.1F, 0},       {0.6F, 0}, {0, 0}};
  return {{120, 50}, [=](float turn, float along) {
            vec2 at = along_curve(outline, along);
            at.x -= at.y * 0.16F *
                    std::sin(glm::two_pi<float>() * 13 * turn + 1.5F * std::sin(glm::two_pi<float>() * 3 * turn));
            const vec3 position = lathe(at, turn);
            const vec3 linen =
                glm::mix(vec3(0.97F, 0.9F, 0.76F), vec3(0.86F, 0.86F, 0.84F), 0.5F + 0.5F * mottle(position, 0.9F));
            return Point{position, glm::mix(linen, vec3(0.76F, 0.27F, 0.2F),
                                            glm::max(band(at.y, -0.42F, 0.08F), 0.8F * band(at.x, 2.85F, 0.07F)))};
          }};
}

constexpr vec3 kJugPlace{-0.55F, 0, -0.65F};
constexpr vec3 kGlaze{0.2F, 0.42F, 0.72F};
constexpr vec3 kCream{0.98F, 0.93F, 0.8F};

Shape jug() {
  const std::vector<vec2> outline{{0.46F, 0},    {0.68F, 0.35F}, {0.82F, 0.85F}, {0.72F, 1.35F}, {0.44F, 1.75F},
                                  {0.38F, 2.1F}, {0.5F, 2.42F},  {0.42F, 2.38F}, {0.3F, 2.05F},  {0, 1.9F}};
  return {{44, 64},
          [=](float turn, float along) {
            const vec2 at = along_curve(outline, along);
            const float spout = band(turn, 0.75F, 0.06F) * glm::smoothstep(2.05F, 2.45F, at.y);
            const vec3 position = lathe(at + spout * vec2(0.18F, 0.07F), turn);
            vec3 color = glm::mix(kGlaze, vec3(0.22F, 0.58F, 0.7F), 0.4F + 0.5F * mottle(position, 1.6F));
            color = glm::mix(color, kCream, glm::max(band(at.y, 1.12F, 0.14F), band(along, 0.69F, 0.02F)));
            color = glm::mix(color, vec3(0.1F, 0.11F, 0.22F), glm::smoothstep(0.72F, 0.8F, along));
            return Point{kJugPlace + position, color};
          },
          {{kJugPlace + vec3(0, 0.45F, 0), 0.62F},
           {kJugPlace + vec3(0, 0.95F, 0), 0.78F},
           {kJugPlace + vec3(0, 1.75F, 0), 0.42F},
           {kJugPlace + vec3(0, 2.2F, 0), 0.4F}}};
}

Shape handle() {
  const std::vector<vec2> spine{{0.33F, 2.08F}, {0.75F, 2.2F}, {1.13F, 1.9F}, {1.1F, 1.35F}, {0.74F, 0.92F}};
  return {{10, 24}, [=](float turn, float along) {
            const vec2 ahead = glm::normalize(along_curve(spine, glm::min(along + 0.01F, 1.0F)) -
                                              along_curve(spine, glm::max(along - 0.01F, 0.0F)));
            const vec3 round = lathe({0.085F, 0}, turn);
            return Point{
                kJugPlace + vec3(along_curve(spine, along) + round.x * vec2(ahead.y, -ahead.x), 1.3F * round.z),
                kGlaze};
          }};
}

struct Fruit {
  std::vector<vec2> outline;
  vec3 skin;
  vec3 blush;
};

Shape fruit(const Fruit& kind, vec3 center, float radius, float tilt_degrees, float heading_degrees) {
  const glm::mat3 pose = glm::rotate(glm::rotate(glm::mat4(1), glm::radians(heading_degrees), {0, 1, 0}),
                                     glm::radians(tilt_degrees), {0, 0, 1});
  return {{24, 26},
          [=](float turn, float along) {
            const vec3 local = lathe(along_curve(kind.outline, along), turn);
            const vec3 position = center + radius * (1 + 0.04F * mottle(local + center, 1.1F)) * (pose * local);
            const vec3 color =
                glm::mix(kind.skin, kind.blush,
                         glm::smoothstep(-0.5F, 0.9F, 0.6F * local.x + 0.7F * mottle(local + center, 0.9F)));
            return Point{position, glm::mix(color, vec3(0.3F, 0.2F, 0.1F), glm::smoothstep(0.88F, 0.95F, along))};
          },
          {{center, 0.95F * radius}}};
}

std::vector<Shape> arrangement() {
  const Fruit orange{
      {{0, -0.95F}, {0.6F, -0.76F}, {0.98F, -0.2F}, {0.92F, 0.38F}, {0.55F, 0.8F}, {0.2F, 0.93F}, {0, 0.92F}},
      {1, 0.62F, 0.1F},
      {0.98F, 0.44F, 0.08F}};
  const Fruit apple{
      {{0, -0.8F}, {0.5F, -0.85F}, {0.93F, -0.25F}, {0.97F, 0.4F}, {0.6F, 0.84F}, {0.22F, 0.8F}, {0, 0.62F}},
      {0.85F, 0.13F, 0.13F},
      {0.97F, 0.52F, 0.2F}};
  const Fruit pear{{{0, -0.92F},
                    {0.65F, -0.78F},
                    {1, -0.15F},
                    {0.8F, 0.55F},
                    {0.48F, 1.15F},
                    {0.33F, 1.65F},
                    {0.07F, 1.86F},
                    {0.05F, 2.3F}},
                   {0.66F, 0.76F, 0.2F},
                   {0.95F, 0.74F, 0.22F}};
  const Fruit lemon{
      {{0, -1.45F}, {0.3F, -1.15F}, {0.85F, -0.6F}, {0.98F, 0.1F}, {0.72F, 0.8F}, {0.25F, 1.2F}, {0, 1.42F}},
      {1, 0.9F, 0.2F},
      {0.98F, 0.8F, 0.14F}};
  return {table(),
          jug(),
          handle(),
          fruit(pear, {1.45F, 0.42F, -0.25F}, 0.47F, -8, 0),
          fruit(orange, {0.25F, 0.43F, 0.62F}, 0.46F, 25, 60),
          fruit(apple, {-0.95F, 0.37F, 0.85F}, 0.43F, 18, 100),
          fruit(lemon, {1.5F, 0.28F, 1.12F}, 0.29F, 86, 25),
          fruit(apple, {0.55F, 0.33F, -1.55F}, 0.39F, -15, 20),
          fruit(orange, {-1.95F, 0.31F, 0.1F}, 0.33F, -20, 200)};
}

// Each ball of the other shapes hides some of the sky, and may hide the light.
vec3 shadowed(const Point& point, const Shape& own, const std::vector<Shape>& shapes) {
  const vec3 to_light = glm::normalize(kToLight);
  float sky = 1;
  float sun = 1;
  for (const Shape& shape : shapes) {
    if (&shape == &own) continue;
    for (const auto& [center, radius] : shape.balls) {
      const vec3 offset = center - point.position;
      sky *= 1 - 0.6F * std::pow(glm::min(1.0F, radius / glm::length(offset)), 4.0F);
      const float ahead = glm::dot(offset, to_light);
      const float penumbra = 0.05F + 0.07F * ahead;
      if (ahead > 0)
        sun = glm::min(sun, glm::smoothstep(-penumbra, penumbra, glm::length(offset - ahead * to_light) - radius));
    }
  }
  return point.color * glm::mix(vec3(0.48F, 0.52F, 0.74F), vec3(1), sun) *
         glm::mix(vec3(0.42F, 0.3F, 0.36F), vec3(1), sky);
}

}  // namespace

void write_still_life(const std::filesystem::path& file) {
  const std::vector<Shape> shapes = arrangement();
  std::string text = "# Made by assets/generators/still_life.cpp\n";
  int first = 1;
  for (const Shape& shape : shapes) {
    const glm::ivec2 steps = shape.steps;
    const auto index = [&](int column, int row) { return first + row * steps.x + column % steps.x; };
    std::string faces;
    for (int row = 0; row <= steps.y; ++row) {
      for (int column = 0; column < steps.x; ++column) {
        const vec2 at = vec2(column, row) / vec2(steps);
        const Point point = shape.point_at(at.x, at.y);
        const vec3 p = point.position;
        const vec3 c = glm::clamp(shadowed(point, shape, shapes), 0.0F, 1.0F);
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
