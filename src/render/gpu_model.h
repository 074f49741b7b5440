#pragma once

#include <map>
#include <optional>
#include <set>

#include "geometry/envelope.h"
#include "geometry/model.h"
#include "gl/buffer.h"
#include "gl/program.h"
#include "gl/texture.h"

namespace scumble {

// A model's geometry and textures, uploaded once.
class GpuModel {
 public:
  explicit GpuModel(std::shared_ptr<const Model> model);

  const std::shared_ptr<const Model>& source() const { return model_; }

  bool has_foliage_in(uint32_t material) const { return foliage_.contains(material); }

  void bind_geometry() const;
  void bind_material(gl::Program& program, const MeshPart& part) const;

  // With the depth test.
  void draw(gl::Program& program) const { draw(program, triangles_); }

  // Only the faces that are turned away, however the file has wound them. Its envelope is bound too.
  void draw_back_faces(gl::Program& program);

 private:
  struct GpuEnvelope {
    explicit GpuEnvelope(const Envelope& envelope);
    gl::Buffer vertices;
    gl::Buffer triangles;
    gl::Texture vertex_words{"envelope's vertices", vertices, GL_RGBA32UI, sizeof(glm::uvec4)};
  };

  void draw(gl::Program& program, const gl::Buffer& triangles) const;

  std::shared_ptr<const Model> model_;
  gl::Buffer vertices_;
  gl::Buffer triangles_;
  gl::Texture vertex_words_{"model's vertices", vertices_, GL_RGBA32UI, sizeof(glm::uvec4)};
  gl::Texture triangle_corners_{"model's triangles", triangles_, GL_R32UI, sizeof(uint32_t)};
  gl::VertexArray vertex_array_;
  std::map<const Image*, gl::Texture> textures_;  // null stands for plain white
  std::set<uint32_t> foliage_;                    // materials
  std::optional<GpuEnvelope> envelope_;
};

}  // namespace scumble
