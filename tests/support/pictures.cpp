#include "support/pictures.h"

#include <glm/glm.hpp>
#include <glm/gtx/component_wise.hpp>

#include <cmath>

#include "core/error.h"
#include "gl/driver.h"
#include "platform/headless_context.h"

namespace scumble::test {
namespace {

// Takes the mark out of the picture as it measures it.
Mark take_mark(Image& picture, glm::ivec2 start) {
  double mass = 0;
  glm::dvec2 first(0);
  glm::dvec3 second(0);
  Pixel color(0);
  for (std::vector<glm::ivec2> open{start}; !open.empty();) {
    const glm::ivec2 at = open.back();
    open.pop_back();
    if (glm::clamp(at, glm::ivec2(0), picture.size - 1) != at || picture.at(at.x, at.y).a == 0) continue;
    const Pixel pixel = std::exchange(picture.at(at.x, at.y), Pixel(0));
    const glm::dvec2 p = (glm::dvec2(at) + 0.5 - glm::dvec2(picture.size) / 2.0) * glm::dvec2(1, -1);
    const double weight = pixel.a / 255.0;
    mass += weight;
    first += weight * p;
    second += weight * glm::dvec3(p.x * p.x, p.x * p.y, p.y * p.y);
    if (pixel.a > color.a) color = pixel;
    for (int k = 0; k < 9; ++k) open.push_back(at + glm::ivec2(k % 3, k / 3) - 1);
  }
  const glm::dvec2 c = first / mass;
  const glm::dvec3 spread = second / mass - glm::dvec3(c.x * c.x, c.x * c.y, c.y * c.y);
  const double length = std::sqrt(6 * (spread.x + spread.z + std::hypot(spread.x - spread.z, 2 * spread.y)));
  const double angle = glm::degrees(std::atan2(2 * spread.y, spread.x - spread.z) / 2);
  return {c, static_cast<float>(angle), static_cast<float>(length), static_cast<float>(mass / length), color};
}

}  // namespace

void use_driver() {
  static const HeadlessContext context;
  gl::load_driver(HeadlessContext::loader());
}

Image paint(const Project& project, View view, int frame) {
  use_driver();
  Renderer renderer;
  return paint(renderer, {project, frame, view});
}

Image paint(Renderer& renderer, const Shot& shot, const RenderOptions& options) {
  Shot framed = shot;
  spin_camera(framed.project, glm::dvec3(0));
  return renderer.render(framed, shot.project.output.size(), options).read();
}

int difference(Pixel a, Pixel b) { return glm::compMax(glm::abs(glm::ivec4(a) - glm::ivec4(b))); }

Difference difference(const Image& a, const Image& b) {
  if (a.size != b.size) throw Error("the pictures differ in size");
  Difference result;
  for (size_t i = 0; i < a.pixels.size(); ++i) {
    const int levels = difference(a.pixels[i], b.pixels[i]);
    result.mean += levels / static_cast<double>(a.pixels.size());
    result.largest = std::max(result.largest, levels);
  }
  return result;
}

Image shrunk(const Image& picture, int side) {
  Image small(picture.size / side);
  for (int y = 0; y < small.size.y; ++y) {
    for (int x = 0; x < small.size.x; ++x) {
      glm::ivec4 sum(side * side / 2);
      for (int k = 0; k < side * side; ++k) sum += picture.at(side * x + k % side, side * y + k / side);
      small.at(x, y) = sum / (side * side);
    }
  }
  return small;
}

double cover(const Image& picture) {
  double sum = 0;
  for (const Pixel pixel : picture.pixels) sum += pixel.a / 255.0;
  return sum / static_cast<double>(picture.pixels.size());
}

std::vector<Mark> find_marks(const Image& picture) {
  Image left = picture;
  std::vector<Mark> marks;
  for (int y = 0; y < left.size.y; ++y) {
    for (int x = 0; x < left.size.x; ++x) {
      if (left.at(x, y).a > 0) marks.push_back(take_mark(left, {x, y}));
    }
  }
  return marks;
}

}  // namespace scumble::test
