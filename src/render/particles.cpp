#include "render/particles.h"

#include <algorithm>

#include "core/background.h"
#include "core/stopwatch.h"
#include "project/layer.h"
#include "shaders/shared.h"

namespace scumble {

static_assert(sizeof(Anchor) == sizeof(gpu::Anchor));

void ParticleStore::append(const GpuModel& model, std::span<const Anchor> anchors, Shaders& shaders) {
  if (anchors.empty()) return;
  const size_t total = size_ + anchors.size();
  const auto make_room = [&](gl::Buffer& buffer, const char* label, size_t item_bytes) {
    if (total * item_bytes <= buffer.bytes()) return;
    gl::Buffer larger(label, std::max(total, std::min<size_t>(2 * size_, gpu::kParticlePage)) * item_bytes);
    larger.copy_from(buffer, size_ * item_bytes);
    buffer = std::move(larger);
  };
  make_room(particles_, "particles", sizeof(gpu::Particle));
  make_room(anchors_, "anchors", sizeof(Anchor));
  anchors_.write(size_ * sizeof(Anchor), anchors);
  while (!anchors.empty()) {
    const size_t in_page = std::min(anchors.size(), gpu::kParticlePage - size_ % gpu::kParticlePage);
    place(model, anchors.first(in_page), shaders);
    anchors = anchors.subspan(in_page);
  }
}

// A shader can read one material's texture at a time, so each part of the mesh places its own anchors.
void ParticleStore::place(const GpuModel& model, std::span<const Anchor> anchors, Shaders& shaders) {
  const auto first = static_cast<uint32_t>(size_ % gpu::kParticlePage);
  const std::vector<MeshPart>& parts = model.source()->mesh.parts;
  std::vector<std::vector<uint32_t>> on_part(parts.size());
  for (uint32_t i = 0; i < anchors.size(); ++i) {
    const auto after = std::ranges::upper_bound(parts, anchors[i].triangle, {}, &MeshPart::first_triangle);
    on_part[after - parts.begin() - 1].push_back(first + i);
  }
  bind_page(size_ - first);
  model.bind_geometry();
  for (size_t part = 0; part < parts.size(); ++part) {
    if (on_part[part].empty()) continue;
    chosen_.set_storage(gpu::kScratchBlock, std::span<const uint32_t>(on_part[part]));
    model.bind_material(shaders.place, parts[part]);
    shaders.place.dispatch(on_part[part].size());
  }
  size_ += anchors.size();
}

void ParticleStore::bind_page(size_t start) const {
  particles_.bind_storage(gpu::kParticleBlock, start * sizeof(gpu::Particle),
                          gpu::kParticlePage * sizeof(gpu::Particle));
  anchors_.bind_storage(gpu::kAnchorBlock, start * sizeof(Anchor), gpu::kParticlePage * sizeof(Anchor));
}

CountedParticles::Job::Job(std::shared_ptr<const Model> model, uint32_t its_seed, size_t its_count)
    : seed(its_seed), count(its_count), anchors(std::async(std::launch::async, [this, source = std::move(model)] {
        return seed_anchors(source->mesh, count, seed, stop.get_token(), &placed);
      })) {}

void CountedParticles::update(const GpuModel& model, uint32_t seed, size_t count, Seeding& seeding, Shaders& shaders) {
  constexpr double kOvershoot = 1.5;  // seeding goes in rounds, and may pass the count by this much
  if (const Mesh& mesh = model.source()->mesh; mesh.is_cloud) count = std::min(count, mesh.triangles.size());
  const auto has_them = [&] { return seed_ == seed && store_.size() >= count; };
  // A job for a lower count goes on, or nothing would show for as long as a slider kept rising.
  if (job_ && (has_them() || job_->seed != seed || job_->count > count)) job_.reset();
  seeding.wanted += static_cast<double>(count);
  while (!has_them()) {
    if (!job_) job_.emplace(model.source(), seed, count);
    const Stopwatch waiting;
    const bool is_late = seeding.allowed() != Seeding::kEndless && !has_result(job_->anchors, seeding.allowed());
    seeding.seconds_left -= waiting.seconds();
    if (is_late) {
      seeding.missing += std::max(static_cast<double>(count) - static_cast<double>(job_->placed) / kOvershoot, 1.0);
      return;
    }
    std::future<std::vector<Anchor>> done = std::move(job_->anchors);
    done.wait();
    job_.reset();
    const std::vector<Anchor> anchors = done.get();
    store_ = {};
    store_.append(model, std::span(anchors).first(std::min<size_t>(anchors.size(), kMostStrokes)), shaders);
    seed_ = seed;
  }
}

}  // namespace scumble
