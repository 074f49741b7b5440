#include "render/particles.h"

#include <algorithm>

#include "project/layer.h"
#include "shaders/shared.h"

namespace scumble {

static_assert(sizeof(Anchor) == sizeof(gpu::Anchor));

// A shader can read one material's texture at a time, so each part of the mesh places its own anchors.
void ParticleStore::append(const GpuModel& model, std::span<const Anchor> anchors, Shaders& shaders) {
  if (anchors.empty()) return;
  const std::vector<MeshPart>& parts = model.source()->mesh.parts;
  std::vector<std::vector<uint32_t>> on_part(parts.size());
  for (uint32_t i = 0; i < anchors.size(); ++i) {
    const auto after = std::ranges::upper_bound(parts, anchors[i].triangle, {}, &MeshPart::first_triangle);
    on_part[after - parts.begin() - 1].push_back(static_cast<uint32_t>(size_) + i);
  }

  const size_t total = size_ + anchors.size();
  const auto make_room = [&](gl::Buffer& buffer, const char* label, size_t item_bytes) {
    if (total * item_bytes <= buffer.bytes()) return;
    gl::Buffer larger(label, std::max(total, std::min<size_t>(2 * size_, kMostStrokes)) * item_bytes);
    larger.copy_from(buffer, size_ * item_bytes);
    buffer = std::move(larger);
  };
  make_room(particles_, "particles", sizeof(gpu::Particle));
  make_room(anchors_, "anchors", sizeof(Anchor));
  anchors_.write(size_ * sizeof(Anchor), anchors);
  bind();
  model.bind_geometry();
  for (size_t part = 0; part < parts.size(); ++part) {
    if (on_part[part].empty()) continue;
    chosen_.set_storage(gpu::kScratchBlock, std::span<const uint32_t>(on_part[part]));
    model.bind_material(shaders.place, parts[part]);
    shaders.place.dispatch(on_part[part].size());
  }
  size_ = total;
}

void ParticleStore::bind() const {
  particles_.bind_storage(gpu::kParticleBlock);
  anchors_.bind_storage(gpu::kAnchorBlock);
}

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
