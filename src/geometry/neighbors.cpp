#include "geometry/neighbors.h"

#include <nanoflann.hpp>

#include "core/parallel.h"

namespace scumble {
namespace {

struct Source {
  std::span<const glm::vec3> points;

  size_t kdtree_get_point_count() const { return points.size(); }
  float kdtree_get_pt(size_t point, size_t axis) const { return points[point][static_cast<int>(axis)]; }
  template <class Box>
  bool kdtree_get_bbox(Box& /*box*/) const {
    return false;
  }
};

}  // namespace

Neighbors::Neighbors(std::span<const glm::vec3> points, size_t most)
    : each_(std::min(most, points.size() - 1)), numbers_(each_ * points.size()) {
  constexpr size_t kBatch = 4096;
  const Source source{points};
  const nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<float, Source>, Source, 3> tree(3, source,
                                                                                                         {16});
  for_each_in_parallel((points.size() + kBatch - 1) / kBatch, 1, [&](size_t batch) {
    std::vector<uint32_t> found(each_ + 1);
    std::vector<float> distances(each_ + 1);
    for (size_t i = batch * kBatch; i < std::min((batch + 1) * kBatch, points.size()); ++i) {
      tree.knnSearch(&points[i].x, found.size(), found.data(), distances.data());
      std::copy_n(found.data() + 1, each_, numbers_.data() + i * each_);  // the first is the point itself
    }
  });
}

}  // namespace scumble
