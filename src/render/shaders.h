#pragma once

#include "gl/buffer.h"
#include "gl/program.h"

namespace scumble {

// The programs that layers share.
struct Shaders {
  gl::Program plain{"mesh.vert", "plain.frag"};
  gl::Program reference{"mesh.vert", "reference.frag"};
  gl::Program soften{"fullscreen.vert", "soften.frag"};
  gl::Program edges{"fullscreen.vert", "edges.frag"};
  gl::Program show_reference{"fullscreen.vert", "show_reference.frag"};
  gl::Program straighten{"fullscreen.vert", "straighten.frag"};
  gl::Program place{"place.comp"};
  gl::Program scatter{"scatter.comp"};
  gl::VertexArray no_vertices;

  void draw_fullscreen(gl::Program& program) const {
    program.use();
    no_vertices.bind();
    glDrawArrays(GL_TRIANGLES, 0, 3);
  }
};

}  // namespace scumble
