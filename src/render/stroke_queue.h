#pragma once

#include <map>

#include "gl/texture.h"
#include "render/gpu_sort.h"
#include "shaders/shared.h"

namespace scumble {

// Takes the strokes that a compute shader makes, sorts them, and draws them as strips of brush quads.
// Every kind of layer that has strokes goes through it.
class StrokeQueue {
 public:
  // Of one page.
  static size_t most_strokes(uint32_t segments);

  // Binds room for that many keys, and for as many strokes as fit of that number. Short strokes all fit, in pages.
  void begin(size_t count, uint32_t segments);
  void bind_page(size_t start) const;

  // Leaves the keys that were not dropped bound in their place, in order.
  void sort(uint32_t key_bits);

  // Runs a compute shader once for each of them.
  void dispatch(gl::Program& program) const;

  // Into the current framebuffer, with the current blending and brush. A few are handed over in larger batches.
  void draw(const gl::Features& features, bool are_few);

  // Waits for the GPU.
  uint32_t read_drawn_count() const;

 private:
  uint32_t indices_per_stroke() const;

  GpuSort sort_;
  uint32_t capacity_ = 0;
  uint32_t segments_ = 1;
  gl::Buffer strokes_;
  gl::Buffer nodes_;
  gl::Texture sorted_words_;
  std::map<uint32_t, gl::Buffer> indices_;  // of one batch, by the number of segments
  gl::Buffer commands_{"draw commands", sizeof(gpu::StrokeCommands)};
  gl::VertexArray vertex_array_;
  gl::Program write_command_{"stroke_command.comp"};
  gl::Program draw_{"stroke.vert", "stroke.frag"};
};

}  // namespace scumble
