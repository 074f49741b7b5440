#include "render/relighting.h"

#include "project/camera.h"
#include "project/relief.h"

namespace scumble {

// They are soft, and the normals put back what is finer. So they are worked out at about half of the output's size.
void Relighting::cast_depth_shadows(const Project& project, gpu::RelightUniforms uniforms, glm::ivec2 size,
                                    Shaders& shaders) {
  ReliefState& relief = *relief_;
  const double most_pixels = std::max(0.45 * size.x * size.y, std::min(2.0 * size.x * size.y, 400e3));
  glm::ivec2 own_size = relief.pictures.level_map().size();
  int level = 0;
  for (; static_cast<double>(own_size.x) * own_size.y > most_pixels; ++level) own_size = glm::max(own_size / 2, 1);
  uniforms.lean = lean_of_depth(project.relief);
  const Casting casting{relief.pictures.edition(),
                        own_size,
                        uniforms.to_lights,
                        {uniforms.lights, uniforms.scatter, uniforms.sky, uniforms.lean.x},
                        uniforms.rise};
  if (casting != relief.cast) {
    relief.cast.reset();
    if (relief.shadows.size() != own_size) {
      relief.shadows = {};
      relief.open = gl::Texture("relief's shadows", GL_RGBA8, own_size);
      relief.glow = gl::Texture("relief's glow", GL_RGBA8, own_size);
      relief.shadows = gl::Framebuffer({&relief.open, &relief.glow});
    }
    uniforms_.set_uniforms(gpu::kRelightBlock, uniforms);
    relief.reaches.resize("shadows' reach", GL_RGBA16F, relief.pictures.bounds().size());
    relief.reaches.framebuffer.bind();
    relief.pictures.bounds().bind(gpu::kColorUnit);
    shaders.draw_fullscreen(shaders.relief_reach);
    relief.reaches.texture.bind(gpu::kColorUnit);
    relief.pictures.depth_normals().bind(gpu::kReliefNormalsUnit);
    shaders.relief_shadows.set("first_level", static_cast<float>(level));
    relief.shadows.bind();
    shaders.draw_fullscreen(shaders.relief_shadows);
    relief.open.bind(gpu::kReliefOpenUnit);
    relief.softened.resize("relief's soft shadows", GL_RGBA8, own_size);
    relief.softened.framebuffer.bind();
    shaders.draw_fullscreen(shaders.relief_soften);
    relief.pictures.bind(project, false);
    relief.cast = casting;
  }
  relief.softened.texture.bind(gpu::kReliefOpenUnit);
  relief.glow.bind(gpu::kReliefGlowUnit);
}

void Relighting::fit_to_view(const Fitting& fitting, int paintings, const gl::Features& features, Shaders& shaders) {
  ReliefState& relief = *relief_;
  if (fitting != relief.fitted) {
    relief.fitted.reset();
    const glm::ivec2 size = fitting.tile.size;
    gl::Features own;
    if (features.contains("TILED")) own.insert("TILED");
    relief.fitted_painting.resize("fitted painting", GL_RGBA8, size);
    if (std::exchange(relief.fitted_count, paintings) != paintings || relief.fitted_paintings.size() != size)
      relief.fitted_paintings = gl::Texture::layered("fitted paintings", size, paintings, false);
    gl::Program& program = shaders.relief_fit.with(own);
    for (int layer = 0; layer < paintings; ++layer) {
      program.set("painting", static_cast<float>(layer));
      relief.fitted_painting.framebuffer.bind();
      shaders.draw_fullscreen(program);
      relief.fitted_paintings.copy_into_layer(relief.fitted_painting.texture, layer);
    }
    own.insert("OF_SHAPE");
    relief.fitted_shape.resize("fitted shape", GL_RGBA16, size);
    relief.fitted_shape.framebuffer.bind();
    shaders.draw_fullscreen(shaders.relief_fit.with(own));
    relief.fitted = fitting;
  }
  relief.fitted_paintings.bind(gpu::kFittedPaintingsUnit);
  relief.fitted_shape.texture.bind(gpu::kFittedShapeUnit);
}

int Relighting::rows_above_glass(const Project& project, const Tile& tile) const {
  constexpr float kFilterReach = 4;  // pixels
  const Camera& camera = project.camera;
  if (project.relief.clear.from > 0 || camera.roll != 0) return 0;
  const float height = (0.5F - relief_->pictures.top_of_mask()) * relief_extent(project).y - camera.pivot.y;
  const float row = (0.5F - height * focal_length(camera) / camera.distance) * static_cast<float>(tile.whole.y);
  return static_cast<int>(
      std::clamp(row - kFilterReach - static_cast<float>(tile.corner.y), 0.0F, static_cast<float>(tile.size.y)));
}

void Relighting::prepare(const Shot& shot, const Tile& tile, const gl::Features& features, Shaders& shaders) {
  const Project& project = shot.project;
  const auto keep_if = []<class Part>(bool is_wanted, std::unique_ptr<Part>& part) {
    if (is_wanted != (part != nullptr)) part = is_wanted ? std::make_unique<Part>() : nullptr;
  };
  keep_if(has_relief(project), relief_);
  keep_if(is_relit(project), paintings_);
  if (!paintings_ && !features.contains("COLORED_LIGHTS")) return;

  if (relief_) relief_->pictures.bind(project, features.contains("FORM"));
  if (paintings_) paintings_->bind(project, shaders);
  const gpu::RelightUniforms uniforms = relight_uniforms(shot, relief_ ? relief_->pictures.levels() : Levels{});
  if (features.contains("DEPTH_SHADOWS")) cast_depth_shadows(project, uniforms, tile.whole, shaders);
  uniforms_.set_uniforms(gpu::kRelightBlock, uniforms);
  if (!features.contains("FITTED")) return;
  const Fitting fitting{{relief_->pictures.edition(), paintings_->edition()},
                        tile,
                        project.camera,
                        {uniforms.lean, uniforms.extent},
                        project.output.size()};
  fit_to_view(fitting, static_cast<int>(uniforms.paintings), features, shaders);
}

}  // namespace scumble
