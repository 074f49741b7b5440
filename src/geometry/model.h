#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/image.h"
#include "geometry/mesh.h"

namespace scumble {

struct Material {
  std::optional<glm::vec3> color;  // sRGB; times the texture and the vertex colours. Without one, the style chooses
  std::shared_ptr<const Image> texture;
  glm::vec2 uv_scale{1};
  glm::vec2 uv_offset{0};
};

// What a model file holds.
struct Model {
  Mesh mesh;
  std::vector<Material> materials;
  std::vector<std::string> warnings;
};

}  // namespace scumble
