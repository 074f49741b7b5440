#include "geometry/normals.h"

#include <meshoptimizer.h>

namespace scumble {

std::vector<uint32_t> weld(std::span<const glm::vec3> positions) {
  if (positions.empty()) return {};
  std::vector<glm::vec3> places(positions.begin(), positions.end());
  for (glm::vec3& place : places) place += 0.0F;  // so that -0 has the bytes of 0
  std::vector<uint32_t> welded(places.size());
  std::vector<uint32_t> firsts;
  meshopt_generateVertexRemap(welded.data(), nullptr, places.size(), places.data(), places.size(), sizeof places[0]);
  for (uint32_t i = 0; i < welded.size(); ++i) {
    if (welded[i] == firsts.size()) firsts.push_back(i);
    welded[i] = firsts[welded[i]];
  }
  return welded;
}

}  // namespace scumble
