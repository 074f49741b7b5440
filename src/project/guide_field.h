#pragma once

#include <glm/ext/vector_int4_sized.hpp>

#include "geometry/volume.h"
#include "project/stroke_list.h"

namespace scumble {

// What combing, masks and the other directing strokes come to, as volumes round the model's rest pose. They need no
// UVs and no dense mesh. Each channel runs from -127 to 127, and 0 changes nothing.
class GuideField {
 public:
  // The first holds density, size and detail, or else a mask. The tint is premultiplied. The last two hold the
  // squares and the products of the comb's direction, in which opposite ways agree.
  enum Slab : uint8_t { kAmounts, kTint, kCombSquares, kCombProducts, kSlabs };

  GuideField(const Mesh& mesh, int slabs);

  void lay(const HandStroke& stroke);

  // Of one slab.
  const Volume<glm::i8vec4>& grid() const { return slabs_.front(); }
  const std::vector<Volume<glm::i8vec4>>& slabs() const { return slabs_; }

  // How far from a stroke's nodes it may change the field, as that is read between cells.
  float reach_of(const HandStroke& stroke) const { return std::max(stroke.radius, 1.2F * grid().cell) + grid().cell; }

 private:
  void blend(const Touch& touch, size_t cell, float cover, glm::vec3 way);

  std::vector<Volume<glm::i8vec4>> slabs_;
};

}  // namespace scumble
