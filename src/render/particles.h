#pragma once

#include <future>

#include "geometry/seeding.h"
#include "render/gpu_model.h"
#include "render/shaders.h"

namespace scumble {

// A layer's particles on one model. They are seeded on another thread, and again only for a new seed or a higher count
// than ever before.
class Particles {
 public:
  Particles() = default;
  Particles(const Particles&) = delete;
  Particles& operator=(const Particles&) = delete;
  ~Particles() { stop_.request_stop(); }

  // Says whether the particles are now the ones asked for. Unless told to wait, it gives up after a moment, and keeps
  // the ones that it had.
  bool update(const GpuModel& model, uint32_t seed, size_t count, bool wait, Shaders& shaders);

  size_t count() const { return count_; }
  void bind() const;

 private:
  void place(const GpuModel& model, std::span<const Anchor> anchors, Shaders& shaders);

  gl::Buffer points_;
  size_t count_ = 0;
  uint32_t seed_ = 0;
  std::stop_source stop_;
  std::future<std::vector<Anchor>> seeding_;
  uint32_t seeding_seed_ = 0;
};

}  // namespace scumble
