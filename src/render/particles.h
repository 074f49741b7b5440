#pragma once

#include <future>

#include "geometry/seeding.h"
#include "render/gpu_model.h"
#include "render/shaders.h"

namespace scumble {

// Particles on the GPU, in the order in which their anchors came.
class ParticleStore {
 public:
  void append(const GpuModel& model, std::span<const Anchor> anchors, Shaders& shaders);

  size_t size() const { return size_; }
  void bind() const;

 private:
  gl::Buffer particles_;
  size_t size_ = 0;
  gl::Buffer anchors_;
  gl::Buffer chosen_{"anchors of a part", 0};
};

// A fixed number of particles on one model. They are seeded on another thread, and again only for a new seed or a
// higher count than ever before.
class CountedParticles {
 public:
  CountedParticles() = default;
  CountedParticles(const CountedParticles&) = delete;
  CountedParticles& operator=(const CountedParticles&) = delete;
  ~CountedParticles() { stop_.request_stop(); }

  // Says whether the particles are now the ones asked for. Unless told to wait, it gives up after a moment, and keeps
  // the ones that it had.
  bool update(const GpuModel& model, uint32_t seed, size_t count, bool wait, Shaders& shaders);

  const ParticleStore& store() const { return store_; }

 private:
  ParticleStore store_;
  uint32_t seed_ = 0;
  std::stop_source stop_;
  std::future<std::vector<Anchor>> seeding_;
  uint32_t seeding_seed_ = 0;
};

}  // namespace scumble
