#include "render/guide_volume.h"

#include "shaders/shared.h"

namespace scumble {

GuideVolume::GuideVolume(const Mesh& mesh, int slabs) : field_(mesh, slabs) {}

void GuideVolume::note(const LaidStroke& stroke) {
  const Touch& touch = stroke.touch;
  const float amount = touch.undoes ? 0 : kPercent * touch.amount;
  const glm::vec2 amounts(touch.tool == Tool::kDensity ? amount : 0, touch.tool == Tool::kSize ? -amount : 0);
  if (glm::compMax(amounts) > 0) finer_.push_back({stroke.box.widened(field_.reach_of(stroke)), amounts});
  largest_size_ = std::max(largest_size_, std::exp2(-gpu::kGuidedSize * amounts.y));
}

void GuideVolume::follow(const StrokeList& strokes, const Model& model, const MeshStamp& stamp) {
  const size_t before = bound_.size();
  size_t kept = bound_.follow(strokes, model, stamp);
  if (texture_.id() != 0 && kept == before && kept == bound_.size()) return;
  const auto slabs = static_cast<int>(field_.slabs().size());
  if (kept < before) {
    field_ = GuideField(model.mesh, slabs);
    finer_.clear();
    largest_size_ = 1;
    kept = 0;
  }
  for (size_t i = kept; i < bound_.size(); ++i) {
    field_.lay(*bound_.strokes()[i]);
    note(*bound_.strokes()[i]);
  }
  const glm::ivec3 size = field_.grid().size;
  if (texture_.id() == 0) texture_ = gl::Texture("guides", size * glm::ivec3(1, 1, slabs));
  for (int slab = 0; slab < slabs; ++slab) texture_.write(slab * size.z, field_.slabs()[slab].values);
}

float GuideVolume::least_spacing(const Box& place) const {
  constexpr float kRounding = 1.01F;
  glm::vec2 most(0);
  for (const auto& [box, amounts] : finer_) {
    if (box.meets(place)) most = glm::max(most, amounts);
  }
  return std::exp2(-kRounding * glm::dot(most, {gpu::kGuidedDensity, gpu::kGuidedSize}));
}

}  // namespace scumble
