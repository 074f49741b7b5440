#pragma once

#include <future>
#include <optional>

#include "geometry/seeding.h"
#include "render/gpu_model.h"
#include "render/seeding.h"
#include "render/shaders.h"

namespace scumble {

// Particles on the GPU, in the order in which their anchors came.
class ParticleStore {
 public:
  void append(const GpuModel& model, std::span<const Anchor> anchors, Shaders& shaders);

  size_t size() const { return size_; }
  void bind_page(size_t start) const;

 private:
  // They must all lie in one page.
  void place(const GpuModel& model, std::span<const Anchor> anchors, Shaders& shaders);

  gl::Buffer particles_;
  size_t size_ = 0;
  gl::Buffer anchors_;
  gl::Buffer chosen_{"anchors of a part", 0};
};

// A fixed number of particles on one model. They are seeded on another thread, and again only for a new seed or a
// higher count than ever before.
class CountedParticles {
 public:
  // If it runs out of time, it keeps the particles that it had.
  void update(const GpuModel& model, uint32_t seed, size_t count, Seeding& seeding, Shaders& shaders);

  void stop_seeding() { job_.reset(); }

  const ParticleStore& store() const { return store_; }

 private:
  struct Job {
    Job(std::shared_ptr<const Model> model, uint32_t its_seed, size_t its_count);
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { stop.request_stop(); }

    uint32_t seed;
    size_t count;
    std::stop_source stop;
    std::atomic<size_t> placed = 0;
    std::future<std::vector<Anchor>> anchors;  // the last, as it waits for the thread
  };

  ParticleStore store_;
  uint32_t seed_ = 0;
  std::optional<Job> job_;
};

}  // namespace scumble
