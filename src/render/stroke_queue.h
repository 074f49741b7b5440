#pragma once

#include "render/gpu_brush.h"
#include "render/gpu_sort.h"
#include "shaders/shared.h"

namespace scumble {

// Takes the strokes that a compute shader makes, sorts them, and draws them as brush quads.
// Every kind of layer that has strokes goes through it.
class StrokeQueue {
 public:
  // Binds room for that many strokes, and for their keys.
  void begin(size_t capacity);
  void sort();

  // Over what the current framebuffer holds, which is premultiplied.
  void draw(const GpuBrush& brush);

  // Waits for the GPU.
  uint32_t read_drawn_count() const;

 private:
  GpuSort sort_;
  gl::Buffer strokes_;
  gl::Buffer quad_indices_;
  gl::Buffer commands_{"draw commands", gpu::kStrokeBatches * sizeof(gpu::DrawCommand)};
  gl::VertexArray vertex_array_;
  gl::Program write_command_{"stroke_command.comp"};
  gl::Program draw_plain_{"stroke.vert", "stroke.frag"};
  gl::Program draw_tinted_{"stroke.vert", "stroke.frag", "#define TINTED"};
  gl::Program draw_cut_{"stroke.vert", "stroke.frag", "#define CUT_FROM_SHEET"};
};

}  // namespace scumble
