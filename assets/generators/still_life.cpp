// A plate of fruit and a jug.
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

#include "core/random.h"
#include "shapes.h"

namespace scumble {
namespace {

using glm::vec2, glm::vec3;

constexpr vec3 kJugPlace{-1.75F, 0, -1.75F};
constexpr vec3 kGlaze{0.2F, 0.42F, 0.72F};
constexpr vec3 kCream{0.98F, 0.93F, 0.8F};

Shape jug() {
  const std::vector<vec2> outline{{0.46F, 0},    {0.68F, 0.35F}, {0.82F, 0.85F}, {0.72F, 1.35F}, {0.44F, 1.75F},
                                  {0.38F, 2.1F}, {0.5F, 2.42F},  {0.42F, 2.38F}, {0.3F, 2.05F},  {0, 1.9F}};
  return {"jug", {44, 64}, [=](float turn, float along) {
            const vec2 at = along_curve(outline, along);
            const float spout = band(turn, 0.75F, 0.06F) * glm::smoothstep(2.05F, 2.45F, at.y);
            const vec3 position = lathe(at + spout * vec2(0.18F, 0.07F), turn);
            vec3 color = glm::mix(kGlaze, vec3(0.22F, 0.58F, 0.7F), 0.4F + 0.5F * mottle(position, 1.6F));
            color = glm::mix(color, kCream, glm::max(band(at.y, 1.12F, 0.14F), band(along, 0.69F, 0.02F)));
            color = glm::mix(color, vec3(0.1F, 0.11F, 0.22F), glm::smoothstep(0.72F, 0.8F, along));
            return Point{kJugPlace + position, color};
          }};
}

Shape handle() {
  const std::vector<vec2> spine{{0.33F, 2.08F}, {0.75F, 2.2F}, {1.13F, 1.9F}, {1.1F, 1.35F}, {0.74F, 0.92F}};
  return {"jug", {10, 24}, [=](float turn, float along) {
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

Shape fruit(const char* name, const Fruit& kind, vec3 center, float radius, float tilt_degrees, float heading_degrees) {
  const glm::mat3 pose = glm::rotate(glm::rotate(glm::mat4(1), glm::radians(heading_degrees), {0, 1, 0}),
                                     glm::radians(tilt_degrees), {0, 0, 1});
  return {name, {24, 26}, [=](float turn, float along) {
            const vec3 local = lathe(along_curve(kind.outline, along), turn);
            const vec3 position = center + radius * (1 + 0.04F * mottle(local + center, 1.1F)) * (pose * local);
            const vec3 color =
                glm::mix(kind.skin, kind.blush,
                         glm::smoothstep(-0.5F, 0.9F, 0.6F * local.x + 0.7F * mottle(local + center, 0.9F)));
            return Point{position, glm::mix(color, vec3(0.3F, 0.2F, 0.1F), glm::smoothstep(0.88F, 0.95F, along))};
          }};
}

Shape plate() {
  const std::vector<vec2> outline{{0.85F, 0},     {0.95F, 0.06F}, {1.4F, 0.2F},   {1.78F, 0.37F}, {1.8F, 0.43F},
                                  {1.62F, 0.39F}, {1.35F, 0.27F}, {0.95F, 0.15F}, {0, 0.12F}};
  return {"plate", {56, 40}, [=](float turn, float along) {
            return Point{lathe(along_curve(outline, along), turn),
                         glm::mix(vec3(0.95F, 0.94F, 0.9F), kGlaze, band(along, 0.56F, 0.045F))};
          }};
}

// A bunch that spills over the plate's rim.
void add_grapes(std::vector<Shape>& shapes) {
  constexpr float kRadius = 0.15F;
  const Fruit grape{
      {{0, -1.1F}, {0.72F, -0.75F}, {1, 0}, {0.72F, 0.75F}, {0, 1.1F}}, {0.3F, 0.16F, 0.42F}, {0.55F, 0.2F, 0.42F}};
  const std::vector<vec3> stalk{
      {-0.35F, 0.52F, 0.75F}, {-0.62F, 0.6F, 1.2F}, {-0.85F, 0.5F, 1.7F}, {-1.05F, 0.15F, 2.1F}, {-1.35F, 0.1F, 2.35F}};
  Random random(5);
  std::vector<vec3> centers;
  for (int attempt = 0; attempt < 3000; ++attempt) {
    const float along = random.unit();
    const vec3 offset{random.between(-1, 1), random.between(-0.3F, 1), random.between(-1, 1)};
    vec3 center = along_curve(stalk, along) + (0.36F - 0.24F * along) * offset;
    center.y = std::max(center.y, kRadius);
    const auto touches = [&](vec3 other) { return glm::distance(other, center) < 1.75F * kRadius; };
    if (glm::length(offset) > 1 || std::ranges::any_of(centers, touches)) continue;
    centers.push_back(center);
    shapes.push_back(fruit("grapes", grape, center, kRadius, 40, 360 * along));
    shapes.back().steps = {10, 8};
  }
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
  std::vector<Shape> shapes{plate(),
                            jug(),
                            handle(),
                            fruit("pear", pear, {0.62F, 0.62F, -0.45F}, 0.52F, -10, 0),
                            fruit("oranges", orange, {0.42F, 0.63F, 0.68F}, 0.49F, 25, 60),
                            fruit("apples", apple, {-0.45F, 0.6F, -0.1F}, 0.52F, 14, 100),
                            fruit("oranges", orange, {-0.15F, 0.66F, -1}, 0.44F, -20, 200),
                            fruit("lemon", lemon, {1.2F, 0.62F, 0.2F}, 0.3F, 80, 100),
                            fruit("apples", apple, {2.2F, 0.4F, 1.05F}, 0.46F, -15, 20)};
  add_grapes(shapes);
  return shapes;
}

}  // namespace

void write_still_life(const std::filesystem::path& file) { write_shapes(file, "still_life.cpp", arrangement()); }

}  // namespace scumble
