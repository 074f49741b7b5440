#include "render/actor.h"

#include <algorithm>
#include <future>

#include "geometry/form_field.h"
#include "geometry/occlusion.h"

namespace scumble {

Actor::Actor(const std::shared_ptr<const Model>& model)
    : body_(model), box_{-model->mesh.half_extent(), model->mesh.half_extent()} {
  if (!model->rig.points.empty()) body_.deformer.emplace(body_.model);
}

void Actor::pose(const Stance& now, const Stance& earlier, Shaders& shaders) {
  if (!body_.deformer) return;
  body_.deformer->deform(now, earlier, shaders);
  Box box;
  float farthest = 1;  // squared
  for (uint32_t i = 0; i < source()->mesh.vertices.size(); ++i) {
    const glm::vec3 point = body_.deformer->patches().vertex(i);
    box.add(point);
    farthest = std::max(farthest, glm::dot(point, point));
  }
  box_ = box;
  reach_ = std::sqrt(farthest);
}

void Actor::add_specks(const glm::mat4& map, std::vector<Speck>& specks) {
  constexpr size_t kSamples = 3000;
  const Model& model = *source();
  if (samples_.empty()) {
    const std::vector<Anchor> anchors = seed_anchors(model.mesh, kSamples, 0);
    for (const MeshPart& part : model.mesh.parts) {
      const auto area =
          static_cast<float>(solidity(model, part) * model.mesh.area / static_cast<double>(anchors.size()));
      for (const Anchor& anchor : anchors) {
        if (anchor.triangle - part.first_triangle < part.triangle_count)
          samples_.emplace_back(anchor, is_cut_away(model, anchor.triangle, anchor.weights) ? 0 : area);
      }
    }
  }
  for (const auto& [anchor, area] : samples_) {
    const std::array<glm::vec3, 3> rest = model.mesh.corners(anchor.triangle);
    std::array<glm::vec3, 3> at = body_.deformer ? body_.deformer->patches().corners(anchor.triangle) : rest;
    for (glm::vec3& corner : at) corner = moved(map, corner);
    const float growth = glm::length(area_vector(at)) / (glm::length(area_vector(rest)) + 1e-20F);
    specks.push_back({at[0] + glm::mat2x3(at[1] - at[0], at[2] - at[0]) * anchor.weights, area * growth});
  }
}

glm::vec3 Actor::color(Color bare) {
  if (measured_bare_ != bare) color_ = mean_color(*source(), bare.unit());
  measured_bare_ = bare;
  return color_;
}

const MeshStamp& Actor::stamp() { return stamp_ ? *stamp_ : stamp_.emplace(stamp_of(source()->mesh)); }

void Actor::follow(GuideVolume& volume, const StrokeList& strokes) {
  volume.follow(source()->is_stand_in ? StrokeList(stamp()) : strokes, *source(), stamp());
  volumes_.guide_extent = volume.field().grid().extent();
  volumes_.guide_cell = volume.field().grid().cell;
}

void Actor::follow_guides(const Handwork& handwork, const std::string& name) {
  std::erase_if(masks_,
                [&](const auto& mask) { return mask.first != HandKey{} && handwork.find(mask.first) == nullptr; });
  if (const StrokeList* strokes = handwork.find({Holds::kGuides, "", name})) {
    follow(guides_ ? *guides_ : guides_.emplace(source()->mesh, GuideField::kSlabs), *strokes);
  } else {
    guides_.reset();
  }
}

void Actor::bind_mask(const Handwork& handwork, const HandKey& key) {
  const StrokeList* strokes = handwork.find(key);
  GuideVolume& mask = masks_.try_emplace(strokes != nullptr ? key : HandKey{}, source()->mesh, 1).first->second;
  follow(mask, strokes != nullptr ? *strokes : StrokeList(stamp()));
  mask.texture().bind(gpu::kMaskFieldUnit);
}

void Actor::bind(const gl::Features& features) {
  std::future<Volume<glm::vec4>> occluding;
  if (features.contains("OCCLUSION") && occlusion_.id() == 0)
    occluding = std::async(std::launch::async, occlusion_field, std::cref(*source()));
  if (features.contains("FORM") && !features.contains("RELIEF_SHEET") && form_.back().id() == 0) {
    const Volume<glm::mat2x3> field = form_field(*source());
    std::vector<glm::vec4> values(field.values.size());
    for (int half = 0; half < 2; ++half) {
      std::ranges::transform(field.values, values.begin(),
                             [&](const glm::mat2x3& bend) { return glm::vec4(bend[half], 0); });
      form_[half] = gl::Texture("form field", field.size, values);
    }
    volumes_.form_extent = field.extent();
  }
  if (occluding.valid()) {
    const Volume<glm::vec4> field = occluding.get();
    occlusion_ = gl::Texture("occlusion field", field.size, field.values);
    volumes_.occlusion_extent = field.extent();
    volumes_.occlusion_cell = field.cell;
  }
  volume_uniforms_.set_uniforms(gpu::kVolumeBlock, volumes_);
  form_[0].bind(gpu::kFormSquaresUnit);
  form_[1].bind(gpu::kFormProductsUnit);
  occlusion_.bind(gpu::kOcclusionUnit);
  if (guides_) guides_->texture().bind(gpu::kGuideUnit);
  if (body_.deformer) body_.deformer->bind();
}

}  // namespace scumble
