#include "render/stroke_queue.h"

#include "gl/driver.h"

namespace scumble {
namespace {

constexpr std::array<uint32_t, 6> kQuadCorners{0, 1, 2, 2, 1, 3};

// One indexed draw is faster than instancing, which treats each small quad as a draw of its own.
gl::Buffer make_quad_indices(size_t quads) {
  std::vector<uint32_t> indices;
  indices.reserve(kQuadCorners.size() * quads);
  for (uint32_t quad = 0; quad < quads; ++quad) {
    for (const uint32_t corner : kQuadCorners) indices.push_back(4 * quad + corner);
  }
  return {"quads", std::span<const uint32_t>(indices)};
}

}  // namespace

void StrokeQueue::begin(size_t capacity) {
  if (strokes_.bytes() < capacity * sizeof(gpu::Stroke)) {
    quad_indices_ = make_quad_indices(capacity);
    strokes_ = gl::Buffer("strokes", capacity * sizeof(gpu::Stroke));
  }
  gl::storage_barrier();  // the last layer's draw reads what is about to be written
  strokes_.bind_storage(gpu::kStrokeBlock);
  sort_.prepare(capacity).bind_storage(gpu::kItemsBlock);
}

void StrokeQueue::sort() {
  sort_.sort(gpu::kDepthKeyBits).bind_storage(gpu::kSortedBlock);
  commands_.bind_storage(gpu::kScratchBlock);
  write_command_.dispatch(1);
}

void StrokeQueue::draw(const GpuBrush& brush) {
  gl::Program& whole = brush.is_tinted() ? draw_tinted_ : draw_plain_;
  (brush.has_sheet() ? draw_cut_ : whole).use();
  brush.bind();
  vertex_array_.bind(quad_indices_);
  glBindBuffer(GL_DRAW_INDIRECT_BUFFER, commands_.id());
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  for (size_t batch = 0; batch < gpu::kStrokeBatches; ++batch) {
    glDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT, gl::byte_offset(batch * sizeof(gpu::DrawCommand)));
    glFlush();
  }
  glDisable(GL_BLEND);
}

uint32_t StrokeQueue::read_drawn_count() const {
  gpu::DrawCommand last{};
  commands_.read(commands_.bytes() - sizeof last, std::span(&last, 1));
  return (last.first_index + last.index_count) / static_cast<uint32_t>(kQuadCorners.size());
}

}  // namespace scumble
