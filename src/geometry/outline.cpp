#include "geometry/outline.h"

#include <algorithm>
#include <list>
#include <mutex>

#include "geometry/box.h"

namespace scumble {
namespace {

// The farthest point in each of many directions from the middle, and those that touch the box.
std::vector<glm::vec3> outermost(const std::vector<glm::vec3>& points) {
  constexpr int kAcross = 24;  // directions, on each face of a cube
  struct Best {
    float reach = -1;
    glm::vec3 point{0};
  };
  std::vector<Best> best(6 * kAcross * kAcross + 6);
  const Box box = box_round(points);
  const glm::vec3 scale = 1.0F / (box.high - box.low + 1e-9F);
  for (const glm::vec3 point : points) {
    const glm::vec3 out = (point - box.center()) * scale;
    const glm::vec3 size = glm::abs(out) + 1e-12F;
    int axis = size.y > size.x ? 1 : 0;
    if (size.z > size[axis]) axis = 2;
    const auto cell = [&](int step) {
      return std::clamp(static_cast<int>((0.5F + 0.5F * out[(axis + step) % 3] / size[axis]) * kAcross), 0,
                        kAcross - 1);
    };
    Best& slot = best[6 + ((2 * axis + (out[axis] > 0 ? 1 : 0)) * kAcross + cell(1)) * kAcross + cell(2)];
    if (const float reach = glm::dot(out, out); reach > slot.reach) slot = {reach, point};
    for (int k = 0; k < 3; ++k) {
      if (point[k] == box.low[k]) best[k] = {0, point};
      if (point[k] == box.high[k]) best[3 + k] = {0, point};
    }
  }
  std::vector<glm::vec3> kept;
  for (const Best& each : best) {
    if (each.reach >= 0) kept.push_back(each.point);
  }
  return kept;
}

std::vector<glm::vec3> sweep(const Model& model, const std::vector<uint32_t>& clips) {
  constexpr double kMostWork = 3e6;  // vertices, over all poses
  constexpr double kPosesASecond = 24;
  const double seconds = clip_seconds(model.rig, clips);
  const double affordable = std::clamp(kMostWork / static_cast<double>(model.mesh.vertices.size()), 12.0, 240.0);
  const int steps = static_cast<int>(std::min(std::round(seconds * kPosesASecond), affordable));
  std::vector<glm::vec3> all;
  for (int step = 0; step <= steps; ++step) {
    std::ranges::copy(outermost(posed_vertices(model, clips, seconds * step / std::max(steps, 1))),
                      std::back_inserter(all));
  }
  return steps == 0 ? all : outermost(all);
}

}  // namespace

std::vector<glm::vec3> rest_vertices(const Mesh& mesh) {
  std::vector<glm::vec3> vertices(mesh.vertices.size());
  std::ranges::transform(mesh.vertices, vertices.begin(), &Vertex::position);
  return vertices;
}

std::vector<glm::vec3> posed_vertices(const Model& model, std::span<const uint32_t> clips, double seconds) {
  const Mesh& mesh = model.mesh;
  if (model.rig.points.empty()) return rest_vertices(mesh);
  std::vector<glm::vec3> vertices(mesh.vertices.size());
  const std::vector<glm::dvec3> points = posed_points(model.rig, pose_at(model.rig, clips, seconds));
  std::ranges::transform(mesh.points, vertices.begin(), [&](uint32_t i) { return mesh.from_file(points[i]); });
  return vertices;
}

std::vector<glm::vec3> hull_points(const std::vector<glm::vec3>& points) {
  constexpr int kSteps = 4;  // from the middle of a cube's face to its edge
  const std::vector<glm::vec3> outer = outermost(points);
  std::vector<glm::vec3> hull;
  for (int x = -kSteps; x <= kSteps && !outer.empty(); ++x) {
    for (int y = -kSteps; y <= kSteps; ++y) {
      const bool is_on_side = std::max(std::abs(x), std::abs(y)) == kSteps;
      for (int z = -kSteps; z <= kSteps; z += is_on_side ? 1 : 2 * kSteps) {
        const glm::vec3 farthest =
            std::ranges::max(outer, {}, [way = glm::vec3(x, y, z)](glm::vec3 point) { return glm::dot(point, way); });
        if (std::ranges::count(hull, farthest) == 0) hull.push_back(farthest);
      }
    }
  }
  return hull;
}

double clip_seconds(const Rig& rig, std::span<const uint32_t> clips) {
  double longest = 0;
  for (const uint32_t clip : clips) longest = std::max(longest, rig.clips[clip].seconds);
  return longest;
}

std::shared_ptr<const std::vector<glm::vec3>> outline_of(const std::shared_ptr<const Model>& model,
                                                         const std::vector<uint32_t>& clips) {
  struct Known {
    std::weak_ptr<const Model> model;
    std::vector<uint32_t> clips;
    std::shared_ptr<const std::vector<glm::vec3>> outline;
  };
  static std::mutex mutex;
  static std::list<Known> known;
  const std::scoped_lock lock(mutex);
  known.remove_if([](const Known& each) { return each.model.expired(); });
  for (const Known& each : known) {
    if (each.model.lock() == model && each.clips == clips) return each.outline;
  }
  known.push_back({model, clips, std::make_shared<const std::vector<glm::vec3>>(sweep(*model, clips))});
  return known.back().outline;
}

}  // namespace scumble
