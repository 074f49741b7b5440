#pragma once

#include "gl/buffer.h"
#include "gl/program.h"

namespace scumble {

// The programs that layers share.
struct Shaders {
  gl::Program plain{"mesh.vert", "plain.frag"};
  gl::Program shadow{"shadow.vert", "shadow.frag"};
  gl::Program scene_model{"mesh.vert", "scene_model.frag"};
  gl::Program scene_surroundings{"fullscreen.vert", "scene_surroundings.frag"};
  gl::Program scene_shrink{"fullscreen.vert", "scene_shrink.frag"};
  gl::Program reference{"mesh.vert", "reference.frag"};
  gl::Program soften{"fullscreen.vert", "soften.frag"};
  gl::Program edges{"fullscreen.vert", "edges.frag"};
  gl::Program show_reference{"fullscreen.vert", "show_reference.frag"};
  gl::Program place{"place.comp"};
  gl::Program choose{"choose.comp"};
  gl::Program scatter{"scatter.comp"};
  gl::Program fill{"fullscreen.vert", "fill.frag"};
  gl::Program glaze{"fullscreen.vert", "glaze.frag"};
  gl::Program pigment{"fullscreen.vert", "pigment.frag"};
  gl::Program finish{"fullscreen.vert", "finish.frag"};
  gl::VertexArray no_vertices;

  void draw_fullscreen(gl::Program& program) const {
    program.use();
    no_vertices.bind();
    glDrawArrays(GL_TRIANGLES, 0, 3);
  }
};

}  // namespace scumble
