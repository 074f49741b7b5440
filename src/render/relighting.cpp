#include "render/relighting.h"

#include "project/relief.h"

namespace scumble {

// They are soft, and the normals put back what is finer. So they are worked out at about half of the output's size.
void Relighting::cast_depth_shadows(const Project& project, gpu::RelightUniforms uniforms, glm::ivec2 size,
                                    Shaders& shaders) {
  const double most_pixels = std::max(0.55 * size.x * size.y, std::min(2.0 * size.x * size.y, 400e3));
  glm::ivec2 own_size = relief_->level_map().size();
  int level = 0;
  for (; static_cast<double>(own_size.x) * own_size.y > most_pixels; ++level) own_size = glm::max(own_size / 2, 1);
  if (shadows_.size() != own_size) {
    shadows_ = {};
    open_ = gl::Texture("relief's shadows", GL_RGBA8, own_size);
    glow_ = gl::Texture("relief's glow", GL_RGBA8, own_size);
    shadows_ = gl::Framebuffer({&open_, &glow_});
  }
  uniforms.lean = lean_of_depth(project.relief);
  uniforms_.set_uniforms(gpu::kRelightBlock, uniforms);
  relief_->depth_normals().bind(gpu::kReliefNormalsUnit);
  shaders.relief_shadows.set("first_level", static_cast<float>(level));
  shadows_.bind();
  shaders.draw_fullscreen(shaders.relief_shadows);
  open_.bind(gpu::kReliefOpenUnit);
  softened_.resize("relief's soft shadows", GL_RGBA8, own_size);
  softened_.framebuffer.bind();
  shaders.draw_fullscreen(shaders.relief_soften);
  softened_.texture.bind(gpu::kReliefOpenUnit);
  glow_.bind(gpu::kReliefGlowUnit);
}

void Relighting::prepare(const Shot& shot, glm::ivec2 size, const gl::Features& features, Shaders& shaders) {
  const Project& project = shot.project;
  if (!has_relief(project)) relief_.reset();
  if (!is_relit(project)) paintings_.reset();
  if (!is_relit(project) && !features.contains("COLORED_LIGHTS")) return;

  if (has_relief(project)) (relief_ ? *relief_ : relief_.emplace()).bind(project, features.contains("FORM"));
  if (is_relit(project)) (paintings_ ? *paintings_ : paintings_.emplace()).bind(project, shaders);
  const gpu::RelightUniforms uniforms = relight_uniforms(shot, relief_ ? relief_->levels() : Levels{});
  if (features.contains("DEPTH_SHADOWS")) {
    cast_depth_shadows(project, uniforms, size, shaders);
    relief_->bind(project, false);
  }
  uniforms_.set_uniforms(gpu::kRelightBlock, uniforms);
}

}  // namespace scumble
