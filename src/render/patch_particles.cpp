#include "render/patch_particles.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/stopwatch.h"
#include "project/layer.h"

namespace scumble {
namespace {

// For one frame. The store is emptied when it holds more, so it never passes twice this.
constexpr size_t kMostParticles = kMostStrokes / 2 - 10000;
constexpr float kFinestSpacing = 5e-7F;  // floats hold no more

// The least spacing that any particle of the patch can have and still show, if the patch is in view at all.
// It must be no more than presence.glsl asks of each particle.
std::optional<float> least_spacing(const Patch& patch, const gpu::FrameUniforms& frame,
                                   const gpu::LayerUniforms& layer) {
  const glm::vec3 center = frame.view_from_body * glm::vec4(patch.center, 1);
  const float radius = patch.radius * frame.body_scale;
  if (radius - center.z < frame.clear_depth / 2) return std::nullopt;
  const bool is_ground = frame.body == gpu::kGroundBody;
  if (is_ground && glm::length(patch.center) * frame.body_scale - radius > gpu::kGroundStretch * frame.ground_reach)
    return std::nullopt;

  const float world_size = std::max(-center.z - radius, frame.clear_depth / 2) / frame.focal;
  const float growth = std::pow(std::min(gpu::kFramedSize / world_size, gpu::kLargestGrowth), layer.perspective);
  for (int axis = 0; axis < 2; ++axis) {
    const float slope = ((axis == 0 ? frame.aspect : 1) / 2 + std::max(growth, 1.0F) * layer.reach) / frame.focal;
    if (std::abs(center[axis]) + slope * center.z > radius * std::hypot(1.0F, slope)) return std::nullopt;
  }
  return std::max(gpu::kFadeInSpacing * layer.spacing * growth * world_size / frame.body_scale, kFinestSpacing);
}

}  // namespace

bool PatchParticles::update(const GpuModel& model, PatchTree& tree, const Request& request, Shaders& shaders) {
  constexpr double kMoment = 0.03;  // seconds
  if (request.seed != seed_ || store_.size() > kMostParticles || store_.size() != spacings_.size()) {
    *this = {};
    seed_ = request.seed;
    seeder_ = PatchSeeder(seed_);
  }

  const Stopwatch seeding;
  std::vector<Anchor> fresh;
  bool complete = true;
  size_t visited = 0;
  candidates_.clear();
  std::vector<uint32_t> queue{0};  // coarse levels first, so that it is the finest which a limit cuts off
  for (size_t next = 0; next < queue.size() && visited < kMostParticles; ++next) {
    const uint32_t index = queue[next];
    const float widest = widest_spacing(tree[index]);
    const std::optional<float> least = least_spacing(tree[index], request.frame, request.layer);
    if (!least || (index != 0 && *least > widest)) continue;

    if (!runs_.contains(index)) {
      if (!request.wait && seeding.seconds() > kMoment) {
        complete = false;
        continue;
      }
      const std::vector<Anchor> anchors = seeder_.seed_patch(tree, index);
      runs_[index] = {static_cast<uint32_t>(spacings_.size()), static_cast<uint32_t>(anchors.size())};
      for (const Anchor& anchor : anchors) spacings_.push_back(anchor.spacing);
      fresh.insert(fresh.end(), anchors.begin(), anchors.end());
    }
    const auto [first, count] = runs_[index];
    for (uint32_t i = first; i < first + count && spacings_[i] >= *least; ++i) candidates_.push_back(i);
    visited += count + 1;
    if (*least < widest / 2) std::ranges::copy(tree.children(index), std::back_inserter(queue));
  }
  store_.append(model, fresh, shaders);
  return complete;
}

}  // namespace scumble
