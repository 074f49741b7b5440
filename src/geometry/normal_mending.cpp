#include "geometry/normal_mending.h"

#include <algorithm>
#include <atomic>
#include <numeric>

#include "geometry/normals.h"
#include "geometry/parallel_runs.h"
#include "geometry/shells.h"

namespace scumble {
namespace {

constexpr float kCreaseCosine = 0.6F;  // 53°: an octagonal tube is round, a cube is not
constexpr float kFittingCosine = 0.8F;
constexpr size_t kLargestFan = 512;  // smoothing is quadratic in the faces at a point; a larger hub stays flat

struct CornerWedge : Wedge {
  SoupCorner* corner;
  glm::uvec2 ends;  // the points at which its two sides end
};

// The corners that meet at each point.
class CornerFans {
 public:
  CornerFans(std::span<const glm::vec3> positions, std::span<SoupTriangle> triangles)
      : positions_(positions),
        triangles_(triangles),
        welded_(weld(positions)),
        starts_(positions.size() + 1, 0),
        corners_(3 * triangles.size()) {
    for (size_t corner = 0; corner < corners_.size(); ++corner) ++starts_[point_of(corner, 0)];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (uint32_t corner = 0; corner < corners_.size(); ++corner) corners_[--starts_[point_of(corner, 0)]] = corner;
  }

  // On all cores.
  template <class Visit>
  void for_each(const Visit& visit) const {
    for_each_run_in_parallel(positions_.size(), [&](size_t first, size_t end) {
      std::vector<CornerWedge> fan;
      for (size_t point = first; point < end; ++point) {
        fan.clear();
        for (uint32_t k = starts_[point]; k < starts_[point + 1]; ++k) {
          const uint32_t corner = corners_[k];
          const glm::uvec2 ends(point_of(corner, 1), point_of(corner, 2));
          fan.push_back({wedge_between(positions_[ends.x] - positions_[point], positions_[ends.y] - positions_[point]),
                         &triangles_[corner / 3].corners[corner % 3], ends});
        }
        visit(fan);
      }
    });
  }

  std::vector<glm::uvec3> welded_triangles() const {
    std::vector<glm::uvec3> all(triangles_.size());
    for (size_t i = 0; i < all.size(); ++i) all[i] = {point_of(3 * i, 0), point_of(3 * i, 1), point_of(3 * i, 2)};
    return all;
  }

 private:
  uint32_t point_of(size_t corner, size_t step) const {
    return welded_[triangles_[corner / 3].corners[(corner + step) % 3].position];
  }

  std::span<const glm::vec3> positions_;
  std::span<SoupTriangle> triangles_;
  std::vector<uint32_t> welded_;
  std::vector<uint32_t> starts_;
  std::vector<uint32_t> corners_;
};

// Two faces that run along their common edge the same way, and yet lie flat, are wound against each other.
bool has_mixed_winding(std::span<const CornerWedge> fan) {
  return fan.size() <= kLargestFan && std::ranges::any_of(fan, [&](const CornerWedge& wedge) {
           return std::ranges::any_of(fan, [&](const CornerWedge& other) {
             return (wedge.ends.x == other.ends.x || wedge.ends.y == other.ends.y) &&
                    glm::dot(wedge.normal, other.normal) < -kCreaseCosine;
           });
         });
}

void smooth_fan(std::span<const CornerWedge> fan, bool is_mixed) {
  const bool is_hub = fan.size() > kLargestFan;
  for (const CornerWedge& wedge : fan) {
    if (wedge.corner->normal != glm::vec3(0)) continue;
    glm::vec3 sum(0);
    for (const Wedge& other : is_hub ? std::span(&wedge, 1) : fan) {
      const float cosine = glm::dot(wedge.normal, other.normal);
      if (cosine > kCreaseCosine) sum += other.angle * other.normal;
      if (is_mixed && cosine < -kCreaseCosine) sum -= other.angle * other.normal;
    }
    wedge.corner->normal = sum == glm::vec3(0) ? glm::vec3(0, 1, 0) : unit_or_zero(sum);
  }
}

bool lies_along(glm::vec3 normal, glm::vec3 unit) { return std::abs(glm::dot(normal, unit)) > kFittingCosine; }

glm::vec3 face_normal(std::span<const glm::vec3> positions, const std::array<SoupCorner, 3>& corners) {
  return unit_or_zero(
      area_vector({positions[corners[0].position], positions[corners[1].position], positions[corners[2].position]}));
}

struct NormalsSurvey {
  size_t given = 0;
  size_t fitting = 0;  // their own faces
  size_t turned = 0;
};

// A face's normals may point in or out, but all must do the same, or they would cancel in its middle.
NormalsSurvey align_normals(std::span<const glm::vec3> positions, std::span<SoupTriangle> triangles) {
  NormalsSurvey survey;
  for (auto& [corners, material, object] : triangles) {
    if (corners[0].normal == glm::vec3(0) && corners[1].normal == glm::vec3(0) && corners[2].normal == glm::vec3(0))
      continue;
    const glm::vec3 face = face_normal(positions, corners);
    for (SoupCorner& corner : corners) {
      if (corner.normal == glm::vec3(0)) continue;
      ++survey.given;
      if (face == glm::vec3(0) || lies_along(corner.normal, face)) ++survey.fitting;
      if (glm::dot(corner.normal, corners[0].normal) < -kCreaseCosine &&
          glm::dot(corner.normal, face) * glm::dot(corners[0].normal, face) < 0) {
        corner.normal = -corner.normal;
        ++survey.turned;
      }
    }
  }
  return survey;
}

// All alike, at random, or left behind when the model was turned: then about a fifth fit by chance. The rims of cards
// do not count, since an artist bends those on purpose.
bool are_useless(const CornerFans& fans) {
  constexpr float kLeastAround = 3.5F;  // radians
  std::atomic<size_t> judged = 0;
  std::atomic<size_t> fitting = 0;
  fans.for_each([&](std::span<const CornerWedge> fan) {
    glm::vec3 sum(0);
    float around = 0;
    for (const Wedge& wedge : fan) {
      sum += wedge.angle * wedge.normal;
      around += wedge.angle;
    }
    for (const CornerWedge& wedge : around > kLeastAround ? fan : fan.first(0)) {
      const glm::vec3 normal = wedge.corner->normal;
      if (normal != glm::vec3(0)) ++judged;
      if (lies_along(normal, wedge.normal) || lies_along(normal, unit_or_zero(sum))) ++fitting;
    }
  });
  return 2 * fitting < judged;
}

// To the side that most of its shell has them on. Or the two sides would each be given a full coat of strokes.
void turn_normals_alike(std::span<const glm::vec3> positions, std::span<SoupTriangle> triangles,
                        const CornerFans& fans) {
  for_each_shell(fans.welded_triangles(), [&](std::span<const uint32_t> shell, std::span<const int8_t> signs) {
    const auto side_of = [&](uint32_t triangle) {
      const auto& corners = triangles[triangle].corners;
      const glm::vec3 mean = (corners[0].normal + corners[1].normal + corners[2].normal) / 3.0F;
      return static_cast<float>(signs[triangle]) * glm::dot(mean, face_normal(positions, corners));
    };
    double usual = 0;
    for (const uint32_t triangle : shell) usual += side_of(triangle);
    for (const uint32_t triangle : shell) {
      if (std::copysign(1.0, usual) * side_of(triangle) > -kCreaseCosine) continue;
      for (SoupCorner& corner : triangles[triangle].corners) corner.normal = -corner.normal;
    }
  });
}

}  // namespace

void mend_normals(std::span<const glm::vec3> positions, std::span<SoupTriangle> triangles) {
  const NormalsSurvey survey = align_normals(positions, triangles);
  const CornerFans fans(positions, triangles);
  if (2 * survey.fitting < survey.given && are_useless(fans)) {
    for (SoupTriangle& triangle : triangles) {
      for (SoupCorner& corner : triangle.corners) corner.normal = glm::vec3(0);
    }
  }
  std::atomic<size_t> mixed = survey.turned;
  fans.for_each([&](std::span<const CornerWedge> fan) {
    const bool is_mixed = has_mixed_winding(fan);
    if (is_mixed) ++mixed;
    smooth_fan(fan, is_mixed);
  });
  constexpr size_t kUnnoticed = 1000;  // every scan has a few such faces among so many
  if (mixed > triangles.size() / kUnnoticed) turn_normals_alike(positions, triangles, fans);
}

}  // namespace scumble
