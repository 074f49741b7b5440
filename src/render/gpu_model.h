#pragma once

#include <map>
#include <set>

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

  void bind_geometry() const;
  void bind_material(gl::Program& program, const MeshPart& part) const;

  // With the depth test.
  void draw(gl::Program& program) const;

 private:
  std::shared_ptr<const Model> model_;
  gl::Buffer vertices_;
  gl::Buffer triangles_;
  gl::Texture vertex_words_{"model's vertices", vertices_, GL_RGBA32UI, sizeof(glm::uvec4)};
  gl::Texture triangle_corners_{"model's triangles", triangles_, GL_R32UI, sizeof(uint32_t)};
  gl::VertexArray vertex_array_;
  std::map<const Image*, gl::Texture> textures_;  // null stands for plain white
  std::set<uint32_t> foliage_;                    // materials
};

}  // namespace scumble
