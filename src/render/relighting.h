#pragma once

#include "render/control_paintings.h"
#include "render/gpu_relief.h"
#include "render/render_targets.h"

namespace scumble {

// What a frame needs for coloured lights, control paintings and a relief.
class Relighting {
 public:
  // Binds it all. The frame's uniforms must be set, and the framebuffer may change.
  void prepare(const Shot& shot, const Tile& tile, const gl::Features& features, Shaders& shaders);

  // The rows of the tile that lie above all glass and water.
  int rows_above_glass(const Project& project, const Tile& tile) const;

 private:
  // What the shadows are made from. They are in the relief's own space, so they last while the view moves.
  struct Casting {
    int edition;
    glm::ivec2 size;
    glm::mat4 to_lights;
    glm::vec4 settings;
    glm::vec2 rise;
    bool operator==(const Casting&) const = default;
  };

  // And the fitted pictures, which last while the lights move.
  struct Fitting {
    glm::ivec2 editions;
    Tile tile;
    Camera camera;
    glm::vec4 shape;
    glm::ivec2 output;
    bool operator==(const Fitting&) const = default;
  };

  struct ReliefState {
    GpuRelief pictures;
    std::optional<Casting> cast;
    Target reaches;
    gl::Texture open;
    gl::Texture glow;
    gl::Framebuffer shadows;
    Target softened;
    std::optional<Fitting> fitted;
    Target fitted_shape;
    Target fitted_painting;
    gl::Texture fitted_paintings;
    int fitted_count = 0;
  };

  void cast_depth_shadows(const Project& project, gpu::RelightUniforms uniforms, glm::ivec2 size, Shaders& shaders);
  void fit_to_view(const Fitting& fitting, int paintings, const gl::Features& features, Shaders& shaders);

  std::unique_ptr<ControlPaintings> paintings_;
  std::unique_ptr<ReliefState> relief_;
  gl::Buffer uniforms_{"relight uniforms", 0};
};

}  // namespace scumble
