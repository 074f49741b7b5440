#pragma once

#include <optional>

#include "project/stance.h"
#include "render/gpu_model.h"
#include "render/posed_patches.h"
#include "render/shaders.h"

namespace scumble {

// Poses a rigged model on the GPU, once for a frame. Every pass then reads that result (shaders/pose.glsl).
class Deformer {
 public:
  // The model must outlive it.
  explicit Deformer(const GpuModel& model);

  // It does nothing if the poses are the ones that it has. `earlier` may be `now` again.
  void deform(const Stance& now, const Stance& earlier, Shaders& shaders);

  void bind() const;

  // Read back, since it is the CPU that chooses which patches to seed.
  PosedPatches& patches() { return patches_; }

 private:
  struct RigPose {
    std::vector<glm::mat4> bones;  // to model space
    std::vector<float> weights;
    bool operator==(const RigPose&) const = default;
  };

  RigPose rig_pose(const Stance& stance) const;
  const gl::Buffer& shifts_of(size_t morph);
  void move_points(const RigPose& pose, const gl::Buffer& points, Shaders& shaders);

  const GpuModel& gpu_model_;
  const Model& model_;
  std::optional<std::array<RigPose, 2>> poses_;
  PosedPatches patches_;

  gl::Buffer bound_;
  gl::Buffer runs_;
  gl::Buffer influences_;
  gl::Buffer vertex_points_;
  gl::Buffer fan_starts_;
  gl::Buffer fans_;
  gl::Buffer bones_{"bones", 0};
  std::map<size_t, gl::Buffer> shifts_;  // by morph
  size_t shift_bytes_ = 0;

  gl::Buffer points_;
  gl::Buffer earlier_points_;
  gl::Buffer turns_;
  gl::Buffer triangles_;
  gl::Buffer vertices_;
  gl::Texture triangle_words_{"posed triangles", triangles_, GL_RGBA32UI, sizeof(glm::uvec4)};
  gl::Texture vertex_words_{"posed vertices", vertices_, GL_RGBA32UI, sizeof(glm::uvec4)};
};

}  // namespace scumble
