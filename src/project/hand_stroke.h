#pragma once

#include <glm/ext/vector_int3_sized.hpp>

#include "geometry/box.h"
#include "geometry/surface_index.h"
#include "project/touch.h"

namespace scumble {

// All is in the model's rest pose, and lengths are in its radii. Files hold these very bytes.
struct HandNode {
  enum Flag : uint8_t {
    kEndsPiece = 1,  // nothing joins it to the next
    kInAir = 2,      // it does not lie on the surface, and shows from every side
    kOnBack = 4,     // it was drawn on the side that the mesh's normal points away from
  };

  Foot foot;
  glm::vec3 foot_place{0};  // by which it is bound again when the mesh changes
  glm::vec3 offset{0};      // from there; it turns with the surface
  float along = 0;          // from the start of the stroke, as it was seen
  uint16_t centiseconds = 0;
  uint8_t pressure = 255;
  uint8_t flatness = 0;   // 255 lies in the surface, and 0 always faces the eye
  glm::i8vec3 normal{0};  // of the side that was painted
  uint8_t flags = 0;

  glm::vec3 place() const { return foot_place + offset; }
  bool has(Flag flag) const { return (flags & flag) != 0; }
  glm::vec3 unit_normal() const { return glm::vec3(normal) / 127.0F; }
  void set_normal(glm::vec3 unit) { normal = glm::round(127.0F * unit); }
  bool operator==(const HandNode&) const = default;
};
static_assert(sizeof(HandNode) == 48);

struct HandStroke {
  Touch touch;
  int brush = 0;  // among the project's hand brushes
  int seed = 0;
  float radius = 0;  // at full pressure
  float length = 0;  // as it was drawn, whatever has been erased since

  // It is sorted as if it were this much nearer, which keeps it over the strokes that it was painted over. One that is
  // aloft stands clear of the surface, and is sorted after all that lie on it.
  float level = 0;
  bool is_aloft = false;

  std::vector<HandNode> nodes;  // at least one
  bool operator==(const HandStroke&) const = default;
};

// How far its paint reaches from a node.
inline float reach_of(const HandStroke& stroke) {
  return stroke.radius * (is_stamped(stroke.touch) ? std::hypot(1.0F, kPercent * stroke.touch.stamp_length) : 1);
}

// Each stamp must lie over the one before from any side, so their level rises faster than their depth can.
inline float level_step(const HandStroke& stroke, size_t node) {
  constexpr float kMostStretch = 1.25F;
  if (node == 0 || !is_stamped(stroke.touch)) return 0;
  return kMostStretch * glm::distance(stroke.nodes[node - 1].place(), stroke.nodes[node].place());
}

// Calls visit(from, to) for each stretch of paint. A lone node or a stamp is one from itself to itself.
template <class Visit>
void for_each_segment(const HandStroke& stroke, Visit visit) {
  for (size_t i = 0; i < stroke.nodes.size(); ++i) {
    const bool joins =
        i + 1 < stroke.nodes.size() && !stroke.nodes[i].has(HandNode::kEndsPiece) && !is_stamped(stroke.touch);
    visit(i, joins ? i + 1 : i);
  }
}

}  // namespace scumble
