#include "render/patch_particles.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/stopwatch.h"
#include "render/frame_uniforms.h"
#include "render/stroke_queue.h"

namespace scumble {
namespace {

// For one frame. The store is emptied when it holds more, so with one batch to spare it never passes one page.
constexpr size_t kMostParticles = 1'150'000;
static_assert(2 * kMostParticles + 200'000 < gpu::kParticlePage);
constexpr size_t kBatch = 48;            // patches
constexpr double kBatchSeconds = 0.02;   // which one may take
constexpr float kFinestSpacing = 5e-7F;  // floats hold no more

size_t batch_size(double seconds_allowed) {
  if (seconds_allowed == Seeding::kEndless) return 32 * kBatch;
  return seconds_allowed < kBatchSeconds ? kBatch / 8 : kBatch;
}

// Round a patch's surface, as it lies in this frame.
struct Ball {
  glm::vec3 center;
  float radius;
  float stretch = 1;
};

Ball ball_round(GpuBody& body, uint32_t index) {
  if (!body.deformer) return {body.tree[index].center, body.tree[index].radius};
  const auto [box, stretch] = body.deformer->patches().patch(body.tree, index);
  return {box.center(), box.radius(), 1.001F * gpu::spread_of(stretch)};  // the GPU rounds differently
}

// The least spacing that any particle of the patch can have and still show, if the patch is in view at all.
// It must be no more than presence.glsl asks of each particle.
std::optional<float> least_spacing(const Ball& patch, const gpu::FrameUniforms& frame,
                                   const gpu::LayerUniforms& layer) {
  const glm::vec3 center = frame.view_from_body * glm::vec4(patch.center, 1);
  const float radius = patch.radius * frame.body_scale;
  if (radius - center.z < frame.clear_depth / 2) return std::nullopt;
  const bool is_ground = frame.body == gpu::kGroundBody;
  if (is_ground && glm::length(patch.center) * frame.body_scale - radius > gpu::kGroundStretch * frame.ground_reach)
    return std::nullopt;

  const bool flat = is_flat(frame);
  const float world_size =
      (flat ? frame.pivot_depth : std::max(-center.z - radius, frame.clear_depth / 2)) / frame.focal;
  const float growth = gpu::stroke_growth(world_size, layer.perspective);
  for (int axis = 0; axis < 2; ++axis) {
    const float slope = ((axis == 0 ? frame.aspect : 1) / 2 + std::max(growth, 1.0F) * layer.reach) / frame.focal;
    const float beyond = flat ? std::abs(center[axis]) - slope * frame.pivot_depth
                              : (std::abs(center[axis]) + slope * center.z) / std::hypot(1.0F, slope);
    if (beyond > radius) return std::nullopt;
  }
  // Toward the horizon, the ground's particles crowd together in the picture.
  const float facing =
      !is_ground ? 1 : std::abs(flat ? frame.up.z : frame.eye_height / std::max(glm::length(center) - radius, 1e-9F));
  const float crowding = std::max(gpu::kGroundLift / std::max(facing, gpu::kLeastGroundFacing), 1.0F);
  return std::max(gpu::kFadeInSpacing * layer.spacing * growth * std::sqrt(crowding) * world_size /
                      (frame.body_scale * patch.stretch),
                  kFinestSpacing);
}

bool reaches_into(const Ball& patch, const Bounds& on_shadow_map, const gpu::FrameUniforms& frame) {
  const glm::mat4 map_from_body = frame.shadow_from_view * frame.view_from_body;
  const glm::vec2 center = map_from_body * glm::vec4(patch.center, 1);
  const glm::vec2 outside = glm::max(glm::max(on_shadow_map.low - center, center - on_shadow_map.high), 0.0F);
  return glm::length(outside) <= patch.radius * glm::length(map_from_body[0]);
}

struct WantedPatch {
  uint32_t index;
  float least_spacing;
};

// Coarse levels first, so that parents come before their children. Empty if there are more than `most`.
std::optional<std::vector<WantedPatch>> wanted_patches(GpuBody& body, const PatchParticles::Request& request,
                                                       size_t most) {
  PatchTree& tree = body.tree;
  std::vector<WantedPatch> wanted;
  const auto consider = [&](uint32_t index) {
    Ball ball = ball_round(body, index);
    if (request.guides != nullptr)
      ball.stretch /=
          request.guides->least_spacing(Box{tree[index].center, tree[index].center}.widened(tree[index].radius));
    if (request.on_shadow_map && !reaches_into(ball, *request.on_shadow_map, request.frame)) return;
    const std::optional<float> least = least_spacing(ball, request.frame, request.layer);
    if (least && (index == 0 || *least <= widest_spacing(tree[index]))) wanted.push_back({index, *least});
  };
  consider(0);
  for (size_t next = 0; next < wanted.size();) {
    std::vector<uint32_t> too_coarse;
    for (; next < wanted.size(); ++next) {
      const auto [index, least] = wanted[next];
      if (least < widest_spacing(tree[index]) / 2) too_coarse.push_back(index);
    }
    tree.split(too_coarse);
    for (const uint32_t index : too_coarse) {
      std::ranges::for_each(tree.children(index), consider);
      if (wanted.size() > most) return std::nullopt;
    }
  }
  return wanted;
}

}  // namespace

void PatchParticles::update(GpuBody& body, const Request& request, Shaders& shaders) {
  constexpr size_t kUsualPatch = 120;  // particles
  if (request.seed != seed_ || store_.size() > kMostParticles || store_.size() != spacings_.size()) {
    *this = {};
    seed_ = request.seed;
    seeder_ = PatchSeeder(seed_);
  }
  const PatchTree& tree = body.tree;
  const size_t most = std::min(kMostParticles, StrokeQueue::most_strokes(request.layer.segments));
  std::optional<std::vector<WantedPatch>> wanted;
  while (!(wanted = wanted_patches(body, request, most / kUsualPatch))) request.layer.spacing *= 1.2F;

  const Stopwatch seeding;
  std::vector<Anchor> fresh;
  const double allowed = request.seeding.allowed();
  const size_t most_in_batch = batch_size(allowed);
  size_t missing = 0;
  size_t visited = 0;
  candidates_.clear();
  for (auto patch = wanted->begin(); patch != wanted->end(); ++patch) {
    if (!runs_.contains(patch->index)) {
      if (missing > 0 || seeding.seconds() >= allowed) {
        ++missing;
        continue;
      }
      // Patches of one level do not depend on each other, so the next few are seeded together.
      std::vector<uint32_t> batch;
      for (auto next = patch;
           next != wanted->end() && batch.size() < most_in_batch && tree[next->index].side == tree[patch->index].side;
           ++next) {
        if (!runs_.contains(next->index)) batch.push_back(next->index);
      }
      seed_batch(tree, batch, fresh);
    }
    const auto [first, count] = runs_[patch->index];
    for (uint32_t i = first; i < first + count && spacings_[i] >= patch->least_spacing; ++i) candidates_.push_back(i);
    visited += count;
    if (visited > most) break;  // patches that are full of foliage hold far more than is usual
  }
  store_.append(body.model, fresh, shaders);
  if (!fresh.empty()) request.seeding.seconds_left -= seeding.seconds();
  request.seeding.wanted += static_cast<double>(kUsualPatch * wanted->size());
  request.seeding.missing += static_cast<double>(kUsualPatch * missing);
}

void PatchParticles::seed_batch(const PatchTree& tree, std::span<const uint32_t> patches, std::vector<Anchor>& fresh) {
  const std::vector<std::vector<Anchor>> seeded = seeder_.seed_patches(tree, patches);
  for (size_t i = 0; i < patches.size(); ++i) {
    runs_[patches[i]] = {static_cast<uint32_t>(spacings_.size()), static_cast<uint32_t>(seeded[i].size())};
    for (const Anchor& anchor : seeded[i]) spacings_.push_back(anchor.spacing);
    fresh.insert(fresh.end(), seeded[i].begin(), seeded[i].end());
  }
}

}  // namespace scumble
