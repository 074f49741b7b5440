#pragma once

#include "geometry/ground_occlusion.h"
#include "geometry/seeding.h"
#include "project/handwork.h"
#include "render/bodies.h"
#include "render/guide_volume.h"
#include "shaders/shared.h"

namespace scumble {

// One model as the renderer holds it: its body, its pose, and the fields round its rest pose.
// Each thing is worked out when a frame first needs it.
class Actor {
 public:
  explicit Actor(const std::shared_ptr<const Model>& model);

  const std::shared_ptr<const Model>& source() const { return body_.model.source(); }
  GpuBody& body() { return body_; }
  bool is_deformed() const { return body_.deformer.has_value(); }

  void pose(const Stance& now, const Stance& earlier, Shaders& shaders);

  // Of that pose, in model space.
  const Box& box() const { return box_; }
  float reach() const { return reach_; }

  // Adds specks that are spread over its surface in that pose.
  void add_specks(const glm::mat4& map, std::vector<Speck>& specks);

  glm::vec3 color(Color bare);

  const MeshStamp& stamp();

  // `name` is its subject's.
  void follow_guides(const Handwork& handwork, const std::string& name);
  const GuideVolume* guides() const { return guides_ ? &*guides_ : nullptr; }

  // What the mask tool has painted on it for that layer, which may be nothing. bind() must follow.
  void bind_mask(const Handwork& handwork, const HandKey& key);

  // Its pose, and the fields that those features need.
  void bind(const gl::Features& features);

 private:
  void follow(GuideVolume& volume, const StrokeList& strokes);

  GpuBody body_;
  Box box_;
  float reach_ = 1;
  std::vector<std::pair<Anchor, float>> samples_;  // with the area that each stands for

  std::optional<Color> measured_bare_;
  glm::vec3 color_{0};

  gpu::VolumeUniforms volumes_{};
  gl::Buffer volume_uniforms_{"volume uniforms", 0};
  std::array<gl::Texture, 2> form_;
  gl::Texture occlusion_;

  std::optional<MeshStamp> stamp_;
  std::optional<GuideVolume> guides_;
  std::map<HandKey, GuideVolume> masks_;  // that of no layer is blank
};

}  // namespace scumble
