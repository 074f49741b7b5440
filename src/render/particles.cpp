#include "render/particles.h"

#include <algorithm>

#include "project/layer.h"
#include "shaders/shared.h"

namespace scumble {

// A shader can read one material's texture at a time, so each part of the mesh places its own anchors.
void ParticleStore::append(const GpuModel& model, std::span<const Anchor> anchors, Shaders& shaders) {
  if (anchors.empty()) return;
  const std::vector<MeshPart>& parts = model.source()->mesh.parts;
  std::vector<std::vector<uint32_t>> on_part(parts.size());
  for (uint32_t i = 0; i < anchors.size(); ++i) {
    const auto after = std::ranges::upper_bound(parts, anchors[i].triangle, {}, &MeshPart::first_triangle);
    on_part[after - parts.begin() - 1].push_back(i);
  }

  const size_t total = size_ + anchors.size();
  if (total * sizeof(gpu::Particle) > particles_.bytes()) {
    gl::Buffer larger("particles", std::max(total, std::min<size_t>(2 * size_, kMostStrokes)) * sizeof(gpu::Particle));
    larger.copy_from(particles_, size_ * sizeof(gpu::Particle));
    particles_ = std::move(larger);
  }
  bind();
  model.bind_geometry();
  anchors_.set_storage(gpu::kAnchorBlock, anchors);
  shaders.place.set("first_particle", static_cast<GLuint>(size_));
  for (size_t part = 0; part < parts.size(); ++part) {
    if (on_part[part].empty()) continue;
    chosen_.set_storage(gpu::kScratchBlock, std::span<const uint32_t>(on_part[part]));
    model.bind_material(shaders.place, parts[part]);
    shaders.place.dispatch(on_part[part].size());
  }
  size_ = total;
}

void ParticleStore::bind() const { particles_.bind_storage(gpu::kParticleBlock); }

bool CountedParticles::update(const GpuModel& model, uint32_t seed, size_t count, bool wait, Shaders& shaders) {
  constexpr std::chrono::milliseconds kMoment(40);  // long enough that small sets never show half-done
  if (const Mesh& mesh = model.source()->mesh; mesh.is_cloud) count = std::min(count, mesh.triangles.size());
  while (seed_ != seed || store_.size() < count) {
    if (!seeding_.valid()) {
      seeding_seed_ = seed;
      seeding_ = std::async(std::launch::async, [source = model.source(), count, seed, stop = stop_.get_token()] {
        return seed_anchors(source->mesh, count, seed, stop);
      });
    }
    if (!wait && seeding_.wait_for(kMoment) != std::future_status::ready) return false;
    const std::vector<Anchor> anchors = seeding_.get();
    store_ = {};
    store_.append(model, std::span(anchors).first(std::min<size_t>(anchors.size(), kMostStrokes)), shaders);
    seed_ = seeding_seed_;
  }
  return true;
}

}  // namespace scumble
