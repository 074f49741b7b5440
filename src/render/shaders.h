#pragma once

#include <glm/common.hpp>

#include <functional>

#include "gl/program.h"
#include "gl/texture.h"
#include "render/tile.h"

namespace scumble {

// Draws all the models, with the build of the program for those features and for each model's own.
using DrawModels = std::function<void(gl::Program&, const gl::Features&)>;

// For a pass that sees the whole picture, even when the frame is one tile of it.
inline gl::Features untiled(gl::Features features) {
  features.erase("TILED");
  return features;
}

inline void draw_fullscreen(gl::Program& program, const gl::VertexArray& no_vertices) {
  program.use();
  no_vertices.bind();
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

// The programs that layers share.
struct Shaders {
  gl::Program morph{"morph.comp"};
  gl::Program skin{"skin.comp"};
  gl::Program pose_triangles{"pose_triangles.comp"};
  gl::Program pose_vertices{"pose_vertices.comp"};
  gl::Program data_model{"mesh.vert", "data_model.frag"};
  gl::Program data_surroundings{"fullscreen.vert", "data_surroundings.frag"};
  gl::Program plain{"mesh.vert", "plain.frag"};
  gl::Program shadow{"shadow.vert", "shadow.frag"};
  gl::Program scene_model{"mesh.vert", "scene_model.frag"};
  gl::Program scene_light{"fullscreen.vert", "scene_light.frag"};
  gl::Program scene_surroundings{"fullscreen.vert", "scene_surroundings.frag"};
  gl::Program scene_shrink{"fullscreen.vert", "scene_shrink.frag"};
  gl::Program control{"fullscreen.vert", "control.frag"};
  gl::Program relief_shadows{"fullscreen.vert", "relief_shadows.frag"};
  gl::Program relief_fit{"fullscreen.vert", "relief_fit.frag"};
  gl::Program relief_reach{"fullscreen.vert", "relief_reach.frag"};
  gl::Program relief_soften{"fullscreen.vert", "relief_soften.frag"};
  gl::Program reference{"mesh.vert", "reference.frag"};
  gl::Program soften{"fullscreen.vert", "soften.frag"};
  gl::Program edges{"fullscreen.vert", "edges.frag"};
  gl::Program show_reference{"fullscreen.vert", "show_reference.frag"};
  gl::Program place{"place.comp"};
  gl::Program choose{"choose.comp"};
  gl::Program scatter{"scatter.comp"};
  gl::Program hand{"hand.comp"};
  gl::Program hand_cull{"hand_cull.comp"};
  gl::Program hand_shadow{"hand_shadow.vert", "depth_only.frag"};
  gl::Program proxy{"mesh.vert", "proxy.frag"};
  gl::Program mask_picture{"mesh.vert", "mask_picture.frag"};
  gl::Program copy{"fullscreen.vert", "copy.frag"};
  gl::Program fill{"fullscreen.vert", "fill.frag"};
  gl::Program mark_cells{"fullscreen.vert", "mark_cells.frag"};
  gl::Program hatch_amount{"fullscreen.vert", "hatch_amount.frag"};
  gl::Program hatching{"cells.vert", "hatching.frag"};
  gl::Program envelope{"envelope.vert", "envelope.frag"};
  gl::Program find_lines{"cells.vert", "find_lines.frag"};
  gl::Program smooth_borders{"cells.vert", "smooth_borders.frag"};
  gl::Program spread_lines{"cells.vert", "spread_lines.frag"};
  gl::Program outline{"cells.vert", "outline.frag"};
  gl::Program glaze{"fullscreen.vert", "glaze.frag"};
  gl::Program pigment{"fullscreen.vert", "pigment.frag"};
  gl::Program finish{"fullscreen.vert", "finish.frag"};
  gl::VertexArray no_vertices;

  void draw_fullscreen(gl::Program& program) const { scumble::draw_fullscreen(program, no_vertices); }

  // Only within that part of the framebuffer, which must be bound.
  void draw_fullscreen(gl::Program& program, const gl::Framebuffer& target, const Bounds& bounds) const {
    constexpr float kFilterReach = 3;  // texels
    const glm::vec2 size = target.size();
    const glm::ivec2 low = glm::clamp(glm::floor(bounds.low * size - kFilterReach), glm::vec2(0), size);
    const glm::ivec2 high = glm::clamp(glm::ceil(bounds.high * size + kFilterReach), glm::vec2(low), size);
    draw_within(program, low, high);
  }

  void draw_within(gl::Program& program, glm::ivec2 low, glm::ivec2 high) const {
    program.use();  // which may throw, and must not leave the scissor on
    glScissor(low.x, low.y, high.x - low.x, high.y - low.y);
    glEnable(GL_SCISSOR_TEST);
    draw_fullscreen(program);
    glDisable(GL_SCISSOR_TEST);
  }
};

}  // namespace scumble
