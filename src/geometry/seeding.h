#pragma once

#include <atomic>
#include <stop_token>
#include <vector>

#include "geometry/mesh.h"

namespace scumble {

// A place on the surface that holds however the vertices move.
struct Anchor {
  uint32_t triangle;
  uint32_t seed;      // of all that is random about its stroke
  glm::vec2 weights;  // of the triangle's second and third corners
  float spacing = 0;  // between the anchors that came before it, so the first to come have the most
  bool operator==(const Anchor&) const = default;
};

// The weights of a triangle's centroid. On a cloud, anchors lie only there, and at most one on each triangle.
inline constexpr glm::vec2 kCentroid(1.0F / 3);

// Anchors whose spacing is s or more lie about this many to an area of s².
inline constexpr float kAnchorsPerSpacing = 0.62F;

// Spreads at least `count` anchors evenly over the mesh, in proportion to area.
// They begin an endless sequence that the mesh and seed fix, and every prefix of it is even too.
// A cloud's sequence ends when each of its points has come once.
// If asked to stop, it soon returns a shorter prefix. Meanwhile `placed` counts the anchors so far.
std::vector<Anchor> seed_anchors(const Mesh& mesh, size_t count, uint32_t seed, const std::stop_token& stop = {},
                                 std::atomic<size_t>* placed = nullptr);

}  // namespace scumble
