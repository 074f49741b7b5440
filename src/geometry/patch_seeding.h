#pragma once

#include <unordered_map>

#include "geometry/patch_tree.h"
#include "geometry/point_grid.h"
#include "geometry/seeding.h"

namespace scumble {

// Each level of the tree adds anchors whose spacing lies between this and half of it. The root's may be wider.
float widest_spacing(const Patch& patch);

// An endless set of anchors, made patch by patch. All those over any spacing are spread evenly. A patch's anchors
// depend on the mesh, the seed and its place, and not on what was made before.
class PatchSeeder {
 public:
  explicit PatchSeeder(uint32_t seed) : seed_(seed) {}

  // The anchors of each, the widest spaced first. Their parents must have been seeded by an earlier call.
  std::vector<std::vector<Anchor>> seed_patches(const PatchTree& tree, std::span<const uint32_t> patches);

 private:
  std::vector<Anchor> seed_patch(const PatchTree& tree, uint32_t index);
  uint32_t seed_;
  std::unordered_map<uint32_t, std::vector<GridPoint>> points_;  // by patch; finer ones keep clear of them
};

}  // namespace scumble
