#include "render/scene.h"

#include <algorithm>
#include <future>

#include "geometry/form_field.h"
#include "geometry/occlusion.h"
#include "render/frame_uniforms.h"

namespace scumble {

void Scene::prepare(const Project& project, glm::ivec2 size, const gl::Features& features, Shaders& shaders,
                    FrameStats* stats) {
  if (const Color bare = project.style.shading.bare; measured_bare_ != bare) {
    model_color_ = mean_color(*project.subject.model, bare.unit());
    measured_bare_ = bare;
  }
  for (const Body body : kBodies)
    frames_[static_cast<size_t>(body)] = frame_uniforms(project, size, body, model_color_);
  select(Body::kModel);
  bind_fields(features);
  if (features.contains("SHADOWS")) render_shadow_map(shaders, features);
  end_pass(stats, "light");
  if (features.contains("SCENE")) model_picture_.render_model(model(), size, frame(), shaders, features);
  if (features.contains("SURROUNDINGS")) surroundings_picture_.render_surroundings(frame().aspect, shaders, features);
  end_pass(stats, "scene");
}

void Scene::select(Body body) {
  selected_ = body;
  frame_uniforms_.set_uniforms(gpu::kFrameBlock, frame());
}

GpuBody& Scene::body() {
  switch (selected_) {
    case Body::kBackdrop: return backdrop_ ? *backdrop_ : backdrop_.emplace(make_backdrop());
    case Body::kGround: return ground_ ? *ground_ : ground_.emplace(make_ground());
    case Body::kModel: break;
  }
  return model_;
}

void Scene::bind_fields(const gl::Features& features) {
  const Model& source = *model().source();
  std::future<Volume<glm::vec4>> occluding;
  if (features.contains("OCCLUSION") && occlusion_.id() == 0)
    occluding = std::async(std::launch::async, occlusion_field, std::cref(source));
  if (features.contains("FORM") && form_.back().id() == 0) {
    const Volume<glm::mat2x3> field = form_field(source);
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
}

void Scene::render_shadow_map(Shaders& shaders, const gl::Features& features) {
  constexpr int kSide = 640;  // shadows are soft, and then painted over
  if (shadow_map_.id() == 0) {
    gl::Texture map("shadow map", GL_DEPTH_COMPONENT32F, glm::ivec2(kSide));
    map.compare_depths();
    shadow_target_ = gl::Framebuffer({nullptr}, &map);
    shadow_map_ = std::move(map);
  }
  shadow_target_.bind();
  shadow_target_.clear_depth(1);
  model().draw(shaders.shadow.with(features));
  shadow_map_.bind(gpu::kShadowUnit);
}

}  // namespace scumble
