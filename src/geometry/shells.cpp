#include "geometry/shells.h"

#include <algorithm>
#include <vector>

namespace scumble {
namespace {

constexpr uint32_t kNoSide = ~0U;

// A side is 3 · triangle + k, from corner k to the next.
uint32_t end_of(std::span<const glm::uvec3> triangles, uint32_t side, uint32_t end) {
  return triangles[side / 3][static_cast<int>((side + end) % 3)];
}

// For each side, the other side of its edge.
std::vector<uint32_t> twins_of(std::span<const glm::uvec3> triangles) {
  std::vector<uint32_t> twins(3 * triangles.size(), kNoSide);
  std::vector<std::pair<uint64_t, uint32_t>> by_edge(twins.size());
  for (uint32_t side = 0; side < by_edge.size(); ++side) {
    const uint64_t a = end_of(triangles, side, 0);
    const uint64_t b = end_of(triangles, side, 1);
    by_edge[side] = {std::min(a, b) << 32U | std::max(a, b), side};
  }
  std::ranges::sort(by_edge);
  for (size_t first = 0, last = 0; first < by_edge.size(); first = last) {
    while (last < by_edge.size() && by_edge[last].first == by_edge[first].first) ++last;
    if (last - first != 2) continue;
    twins[by_edge[first].second] = by_edge[first + 1].second;
    twins[by_edge[first + 1].second] = by_edge[first].second;
  }
  return twins;
}

}  // namespace

void for_each_shell(std::span<const glm::uvec3> triangles, const VisitShell& visit) {
  const std::vector<uint32_t> twins = twins_of(triangles);
  std::vector<int8_t> signs(triangles.size(), 0);
  std::vector<uint32_t> shell;
  for (uint32_t start = 0; start < triangles.size(); ++start) {
    if (signs[start] != 0) continue;
    shell = {start};
    signs[start] = 1;
    for (size_t next = 0; next < shell.size(); ++next) {
      const uint32_t triangle = shell[next];
      for (uint32_t side = 3 * triangle; side < 3 * triangle + 3; ++side) {
        const uint32_t twin = twins[side];
        if (twin == kNoSide || signs[twin / 3] != 0) continue;
        const bool runs_as_its_twin = end_of(triangles, side, 0) == end_of(triangles, twin, 0);
        signs[twin / 3] = static_cast<int8_t>(runs_as_its_twin ? -signs[triangle] : signs[triangle]);
        shell.push_back(twin / 3);
      }
    }
    visit(shell, signs);
  }
}

}  // namespace scumble
