#include "render/gpu_model.h"

#include <glm/packing.hpp>

#include <bit>

#include "shaders/shared.h"

namespace scumble {
namespace {

std::vector<gpu::SurfacePoint> pack_vertices(const Mesh& mesh) {
  std::vector<gpu::SurfacePoint> points;
  points.reserve(mesh.vertices.size());
  for (const Vertex& vertex : mesh.vertices) {
    points.push_back({.position = vertex.position,
                      .color = std::bit_cast<uint32_t>(vertex.color),
                      .normal = vertex.normal,
                      .piece = vertex.piece,
                      .uv = vertex.uv,
                      .along_u = glm::packSnorm4x8({vertex.along_u, 0}),
                      .along_v = glm::packSnorm4x8({vertex.along_v, 0})});
  }
  return points;
}

std::vector<glm::uvec4> pack_envelope(const Envelope& envelope) {
  std::vector<glm::uvec4> words;
  words.reserve(envelope.vertices.size());
  for (const auto& [outward, girth, leader] : envelope.vertices)
    words.emplace_back(glm::packHalf2x16(outward), glm::floatBitsToUint(outward.z), glm::floatBitsToUint(girth),
                       leader);
  return words;
}

}  // namespace

GpuModel::GpuModel(std::shared_ptr<const Model> model)
    : model_(std::move(model)),
      vertices_("model's vertices", std::span<const gpu::SurfacePoint>(pack_vertices(model_->mesh))),
      triangles_("model's triangles", std::span(model_->mesh.triangles)) {
  for (const MeshPart& part : model_->mesh.parts) {
    if (is_foliage(*model_, part)) foliage_.insert(part.material);
  }
  const Image white({1, 1}, Pixel(255));
  for (const Material& material : model_->materials) {
    textures_.try_emplace(material.texture.get(), "material", material.texture ? *material.texture : white);
  }
}

void GpuModel::bind_geometry() const {
  vertex_words_.bind(gpu::kVertexUnit);
  triangle_corners_.bind(gpu::kTriangleUnit);
}

void GpuModel::bind_material(gl::Program& program, const MeshPart& part) const {
  const Material& material = model_->materials[part.material];
  constexpr std::array<GLint, 3> kWraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
  const gl::Texture& texture = textures_.at(material.texture.get());
  texture.set_wrap(kWraps.at(static_cast<size_t>(material.wrap[0])), kWraps.at(static_cast<size_t>(material.wrap[1])));
  texture.bind(gpu::kMaterialUnit);
  program.set("material_color", material.color ? glm::vec4(*material.color, 1) : glm::vec4(0));
  program.set("material_is_cutout", material.is_cutout ? 1U : 0U);
  program.set("material_is_foliage", has_foliage_in(part.material) ? 1U : 0U);
  program.set("material_is_surfel", model_->mesh.is_cloud ? 1U : 0U);
  program.set("material_uv", glm::vec4(material.uv_scale, material.uv_offset));
}

GpuModel::GpuEnvelope::GpuEnvelope(const Envelope& envelope)
    : vertices("envelope's vertices", std::span<const glm::uvec4>(pack_envelope(envelope))),
      triangles("envelope's triangles", std::span(envelope.triangles)) {}

// Pictures have their top row first, which turns OpenGL's front and back round.
void GpuModel::draw_back_faces(gl::Program& program) {
  if (model_->mesh.is_cloud) return;
  const GpuEnvelope& envelope = envelope_ ? *envelope_ : envelope_.emplace(envelope_of(model_->mesh));
  envelope.vertex_words.bind(gpu::kEnvelopeUnit);
  program.use();  // which may throw, and must not leave culling on
  glEnable(GL_CULL_FACE);
  draw(program, envelope.triangles);
  glDisable(GL_CULL_FACE);
}

void GpuModel::draw(gl::Program& program, const gl::Buffer& triangles) const {
  program.use();
  bind_geometry();
  vertex_array_.bind(triangles);
  glEnable(GL_DEPTH_TEST);
  for (const MeshPart& part : model_->mesh.parts) {
    bind_material(program, part);
    const void* offset = gl::byte_offset(part.first_triangle * sizeof(glm::uvec3));
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(3 * part.triangle_count), GL_UNSIGNED_INT, offset);
  }
  glDisable(GL_DEPTH_TEST);
}

}  // namespace scumble
