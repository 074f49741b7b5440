#include "solids.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace scumble {
namespace {

using glm::vec2, glm::vec3, glm::vec4;

float share(int part, int whole) { return static_cast<float>(part) / static_cast<float>(whole); }

// A circle round `axis`, anticlockwise seen from its tip. `upright` must not be parallel to it.
Ring ring_round(vec3 center, vec3 axis, vec3 upright, float radius, int sides) {
  const vec3 side = glm::normalize(glm::cross(axis, upright));
  const glm::mat3 frame(glm::cross(axis, side), axis, side);
  Ring ring;
  for (int i = 0; i < sides; ++i) ring.push_back(center + frame * lathe({radius, 0}, share(i, sides)));
  return ring;
}

// The axis that lies most across `direction`.
vec3 axis_across(vec3 direction) {
  return std::abs(direction.z) < 0.7F * glm::length(direction) ? vec3(0, 0, 1) : vec3(1, 0, 0);
}

// A plane is its outward normal and its distance from the origin.
Ring cut_by(const Ring& polygon, vec4 plane) {
  Ring kept;
  for (size_t i = 0; i < polygon.size(); ++i) {
    const vec3 from = polygon[i];
    const vec3 to = polygon[(i + 1) % polygon.size()];
    const vec2 out = vec2(glm::dot(from, vec3(plane)), glm::dot(to, vec3(plane))) - plane.w;
    if (out.x <= 0) kept.push_back(from);
    if ((out.x <= 0) != (out.y <= 0)) kept.push_back(glm::mix(from, to, out.x / (out.x - out.y)));
  }
  return kept;
}

// Steep sides, and bevels round the top.
std::vector<vec4> cleavage(Random& random) {
  std::vector<vec4> planes{{0, 1, 0, 1}, {0, -1, 0, 1}};
  const float start = random.unit();
  for (int i = 0; i < 13; ++i) {
    const bool is_side = i < 7;
    const float rise = is_side ? random.between(-0.05F, 0.35F) : random.between(0.5F, 1.5F);
    const float turn = start + (is_side ? share(i, 7) : share(i, 6)) + random.between(-0.045F, 0.045F);
    planes.emplace_back(glm::normalize(lathe({1, rise}, turn)),
                        is_side ? random.between(0.8F, 1) : random.between(0.95F, 1.15F));
  }
  return planes;
}

int shared_point(Solid& solid, vec3 position) {
  for (int i = 0; i < std::ssize(solid.points); ++i) {
    if (glm::distance(solid.points[i].position, position) < 0.003F) return i;
  }
  solid.points.push_back({position});
  return static_cast<int>(solid.points.size()) - 1;
}

}  // namespace

Solid lofted(const std::vector<Ring>& rings) {
  const glm::ivec2 steps(rings[0].size(), rings.size() - 1);
  Solid solid = solid_of({"", steps, [&](float turn, float along) {
                            const glm::ivec2 at(glm::round(vec2(turn, along) * vec2(steps)));
                            return Point{rings[at.y][at.x]};
                          }});
  std::vector<int> foot;
  std::vector<int> head;
  for (int i = 0; i < steps.x; ++i) {
    foot.push_back(steps.x - 1 - i);
    head.push_back(steps.x * steps.y + i);
  }
  solid.faces.insert(solid.faces.end(), {foot, head});
  float volume = 0;
  for (const std::vector<int>& face : solid.faces)
    volume += glm::dot(area_of(solid, face), solid.points[face[0]].position - rings[0][0]);
  if (volume < 0) std::ranges::for_each(solid.faces, std::ranges::reverse);
  return solid;
}

Solid turned(const std::vector<vec2>& outline, int sides) {
  std::vector<Ring> rings;
  rings.reserve(outline.size());
  for (const vec2 at : outline) rings.push_back(ring_round({0, at.y, 0}, {0, 1, 0}, {1, 0, 0}, at.x, sides));
  return lofted(rings);
}

Solid prism(const std::vector<vec2>& outline, float back, float front) {
  std::vector<Ring> rings(2);
  for (const vec2 at : outline) {
    rings[0].emplace_back(at, back);
    rings[1].emplace_back(at, front);
  }
  return lofted(rings);
}

Solid block(vec3 low, vec3 high) {
  return prism({{low.x, low.y}, {high.x, low.y}, {high.x, high.y}, {low.x, high.y}}, low.z, high.z);
}

Solid tube(const std::vector<vec4>& spine, int sides) {
  const int steps = spine.size() == 2 ? 1 : 4 * static_cast<int>(spine.size() - 1);
  const auto at = [&](int step) { return along_curve(spine, share(glm::clamp(step, 0, steps), steps)); };
  const vec3 upright = axis_across(spine.back() - spine.front());
  std::vector<Ring> rings;
  for (int step = 0; step <= steps; ++step)
    rings.push_back(
        ring_round(at(step), glm::normalize(vec3(at(step + 1) - at(step - 1))), upright, at(step).w, sides));
  return lofted(rings);
}

Solid crag(Random& random, vec3 size) {
  const std::vector<vec4> planes = cleavage(random);
  Solid solid;
  for (const vec4& plane : planes) {
    Ring polygon = ring_round(plane.w * vec3(plane), plane, axis_across(plane), 6, 4);
    for (const vec4& other : planes) {
      if (&other != &plane) polygon = cut_by(polygon, other);
    }
    std::vector<int> face;
    for (const vec3 corner : polygon) {
      const int point = shared_point(solid, size * corner);
      if (std::ranges::count(face, point) == 0) face.push_back(point);
    }
    if (face.size() >= 3) solid.faces.push_back(face);
  }
  return faceted(solid);
}

Solid boulder(Random& random, vec3 size, float bumps) {
  const std::vector<vec4> planes = cleavage(random);
  const vec3 pattern(random.between(0, 30));
  const int rows = glm::clamp(static_cast<int>(19 * size.x), 6, 11);
  std::vector<vec2> outline;
  for (int row = 0; row <= rows; ++row) {
    const float angle = glm::mix(0.1F, 3.04F, share(row, rows));
    outline.emplace_back(std::sin(angle), -std::cos(angle));
  }
  Solid solid = turned(outline, 2 * rows);
  for (Point& point : solid.points) {
    // A soft minimum of the distances to the planes: a crag that the sea has worn.
    float nearness = 0;
    for (const vec4 plane : planes)
      nearness += std::pow(glm::max(glm::dot(point.position, vec3(plane)), 0.0F) / plane.w, 8.0F);
    point.position *= size * std::pow(nearness, -0.125F) * (1 + bumps * mottle(point.position + pattern, 2.1F));
  }
  return solid;
}

Solid faceted(Solid solid) {
  solid.faceted = true;
  return solid;
}

Solid hoop(Solid solid) {
  solid.faces.resize(solid.faces.size() - 2);
  return solid;
}

Site Site::named(const char* object) const {
  Site site = *this;
  site.object_ = object;
  return site;
}

Site Site::moved(vec3 offset) const {
  Site site = *this;
  site.frame_ = glm::translate(frame_, offset);
  return site;
}

Site Site::spun(float degrees, vec3 axis) const {
  Site site = *this;
  site.frame_ = glm::rotate(frame_, glm::radians(degrees), axis);
  return site;
}

Solid& Site::add(Solid solid, vec3 color) const {
  solid.object = object_;
  for (Point& point : solid.points) {
    point = {frame_ * vec4(point.position, 1), color};
    point.position.y = glm::max(point.position.y, 0.0F);
  }
  return model_->emplace_back(std::move(solid));
}

}  // namespace scumble
