#pragma once

#include "geometry/patch_seeding.h"
#include "render/bodies.h"
#include "render/guide_volume.h"
#include "render/particles.h"
#include "render/tile.h"
#include "shaders/shared.h"

namespace scumble {

// The particles that keep a layer's density on screen. They are made patch by patch as the view comes to need them.
class PatchParticles {
 public:
  struct Request {
    uint32_t seed;
    const gpu::FrameUniforms& frame;
    gpu::LayerUniforms& layer;  // its spacing is widened if it would take too many particles
    Seeding& seeding;
    std::optional<Bounds> on_shadow_map;  // outside which none can show
    const GuideVolume* guides = nullptr;
  };

  // Lists every particle that the view may need, in an order that does not depend on earlier views.
  // It leaves some out if it runs out of time.
  void update(GpuBody& body, const Request& request, Shaders& shaders);

  const ParticleStore& store() const { return store_; }
  std::span<const uint32_t> candidates() const { return candidates_; }

 private:
  struct Run {
    uint32_t first;
    uint32_t count;
  };

  void seed_batch(const PatchTree& tree, std::span<const uint32_t> patches, std::vector<Anchor>& fresh);

  uint32_t seed_ = 0;
  PatchSeeder seeder_{0};
  ParticleStore store_;
  std::unordered_map<uint32_t, Run> runs_;  // in the store, by patch
  std::vector<float> spacings_;             // of the store's particles
  std::vector<uint32_t> candidates_;
};

}  // namespace scumble
