#pragma once

#include <glm/mat3x2.hpp>

#include <map>

#include "geometry/model.h"
#include "io/gltf_bytes.h"
#include "io/textures.h"

namespace scumble {

// What a material asks of the vertices that use it.
struct GltfFinish {
  uint32_t material = 0;  // its number in the model
  size_t uv_set = 0;
  glm::mat3x2 uv_transform{1};
  bool is_invisible = false;
};

// Adds to a model the materials that its primitives use. Each of their pictures is decoded once.
class GltfMaterials {
 public:
  GltfMaterials(GltfBytes& bytes, Model& model) : bytes_(bytes), model_(model) {}

  // `number` is a primitive's `material`, which may be absent.
  const GltfFinish& use(const GltfValue& number, bool has_vertex_colors);

  // Call it last, when the model has its mesh.
  void add_textures();

 private:
  enum class AlphaMode : uint8_t { kOpaque, kMask, kBlend };
  using Source = std::optional<size_t>;                                   // an image's number
  using Pictures = std::map<std::pair<Source, Source>, TextureVariants>;  // by the sources of colour and of alpha
  struct Encoded {
    std::string_view bytes;
    glm::ivec2 size;
    std::string label;
  };
  struct WantedTexture {
    uint32_t material;
    Source colors;
    Source alpha;
    AlphaMode mode;
    double cutoff;  // in the picture's alpha
    glm::vec4 tint;
  };

  void read(const GltfValue& source, Material& material, GltfFinish& finish);
  Source find_image(const GltfValue& slot, Material& material);
  Pictures decode_images();
  TextureVariants* picture_for(const WantedTexture& wanted, Pictures& pictures);
  void claim(glm::ivec2 size, const WantedTexture& wanted);

  GltfBytes& bytes_;
  Model& model_;
  std::map<int64_t, GltfFinish> finishes_;
  std::map<size_t, Encoded> encoded_;  // by their numbers
  std::vector<WantedTexture> wanted_;
};

// From linear.
glm::vec3 gltf_srgb(glm::vec3 color);

}  // namespace scumble
