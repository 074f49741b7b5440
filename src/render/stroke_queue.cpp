#include "render/stroke_queue.h"

#include <algorithm>

#include "gl/driver.h"

namespace scumble {
namespace {

constexpr std::array<uint32_t, 6> kQuadCorners{0, 1, 2, 2, 1, 3};
constexpr size_t kLargestBlock = size_t{128} << 20U;  // bytes: all that OpenGL promises

// One indexed draw is faster than instancing, which treats each small strip as a draw of its own.
gl::Buffer make_indices(size_t strokes, uint32_t segments) {
  std::vector<uint32_t> indices;
  indices.reserve(kQuadCorners.size() * segments * strokes);
  for (uint32_t stroke = 0; stroke < strokes; ++stroke) {
    for (uint32_t segment = 0; segment < segments; ++segment) {
      for (const uint32_t corner : kQuadCorners)
        indices.push_back((stroke << gpu::kStrokeVertexBits) + 2 * segment + corner);
    }
  }
  return {"strips", std::span<const uint32_t>(indices)};
}

// The number of strokes changes with the view, so there is some room to spare.
size_t with_room(size_t count) { return count + std::min<size_t>(count / 2, 20000); }

void make_room(gl::Buffer& buffer, const char* label, size_t count, size_t item_bytes) {
  if (buffer.bytes() < count * item_bytes) buffer = gl::Buffer(label, with_room(count) * item_bytes);
}

}  // namespace

uint32_t StrokeQueue::indices_per_stroke() const { return segments_ * static_cast<uint32_t>(kQuadCorners.size()); }

size_t StrokeQueue::most_strokes(uint32_t segments) { return kLargestBlock / ((segments + 1) * sizeof(gpu::Node)); }

void StrokeQueue::begin(size_t count, uint32_t segments) {
  segments_ = segments;
  const bool fills_pages = most_strokes(segments) >= gpu::kParticlePage;
  capacity_ = static_cast<uint32_t>(fills_pages ? count : std::min(count, most_strokes(segments)));
  gl::storage_barrier();  // the last layer's draw reads what is about to be written
  make_room(strokes_, "strokes", capacity_, sizeof(gpu::Stroke));
  make_room(nodes_, "strokes' nodes", capacity_, (segments + 1) * sizeof(gpu::Node));
  bind_page(0);
  const size_t batch = capacity_ / gpu::kStrokeBatches + 1;
  gl::Buffer& indices = indices_[segments];
  if (indices.bytes() < sizeof(uint32_t) * batch * indices_per_stroke())
    indices = make_indices(with_room(batch), segments);
  sort_.prepare(count).bind_storage(gpu::kItemsBlock);
}

void StrokeQueue::bind_page(size_t start) const {
  const size_t count = std::min<size_t>(capacity_ - start, gpu::kParticlePage);
  const size_t strip_bytes = (segments_ + 1) * sizeof(gpu::Node);
  strokes_.bind_storage(gpu::kStrokeBlock, start * sizeof(gpu::Stroke), count * sizeof(gpu::Stroke));
  nodes_.bind_storage(gpu::kNodeBlock, start * strip_bytes, count * strip_bytes);
}

void StrokeQueue::sort(uint32_t key_bits) {
  const gl::Buffer& sorted = sort_.sort(key_bits);
  sorted_words_ = gl::Texture("sorted strokes", sorted, GL_RG32UI, sizeof(glm::uvec2));
  sorted.bind_storage(gpu::kSortedBlock);
  sorted.bind_storage(gpu::kItemsBlock);
  commands_.bind_storage(gpu::kScratchBlock);
  write_command_.set("capacity", capacity_);
  write_command_.set("indices_per_stroke", indices_per_stroke());
  write_command_.dispatch(1);
}

void StrokeQueue::dispatch(gl::Program& program) const {
  program.dispatch(commands_, offsetof(gpu::StrokeCommands, groups));
}

void StrokeQueue::draw(const gl::Features& features, bool are_few) {
  const gl::Texture stroke_words("strokes", strokes_, GL_RGBA32UI, sizeof(gpu::Stroke));
  const gl::Texture node_words("strokes' nodes", nodes_, GL_RGBA32UI, sizeof(gpu::Node));
  stroke_words.bind(gpu::kStrokeUnit);
  node_words.bind(gpu::kNodeUnit);
  sorted_words_.bind(gpu::kSortedUnit);
  draw_.with(features).use();
  vertex_array_.bind(indices_.at(segments_));
  glBindBuffer(GL_DRAW_INDIRECT_BUFFER, commands_.id());
  for (size_t batch = 0; batch < gpu::kStrokeBatches; ++batch) {
    glDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT, gl::byte_offset(batch * sizeof(gpu::DrawCommand)));
    if (!are_few || batch == gpu::kStrokeBatches / 2 - 1 || batch == gpu::kStrokeBatches - 1) glFlush();
  }
}

uint32_t StrokeQueue::read_drawn_count() const {
  gpu::DrawCommand last{};
  commands_.read((gpu::kStrokeBatches - 1) * sizeof last, std::span(&last, 1));
  return (last.base_vertex >> gpu::kStrokeVertexBits) + last.index_count / indices_per_stroke();
}

}  // namespace scumble
