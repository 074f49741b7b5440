#pragma once

#include <optional>

#include "geometry/depth_shape.h"
#include "gl/texture.h"
#include "render/gpu_brush.h"
#include "render/relight_uniforms.h"

namespace scumble {

// A relief's pictures on the GPU. Each is worked out again only when what it is made from has changed.
class GpuRelief {
 public:
  // All but the control paintings. The field of directions is made only if it is wanted.
  void bind(const Project& project, bool wants_flow);

  // Above this share of the height from the top, the transparency is black.
  float top_of_mask() const { return top_of_mask_; }

  // It rises whenever the shape changes.
  int edition() const { return edition_; }

  const Levels& levels() const { return facts_; }
  const gl::Texture& level_map() const { return levels_; }
  const gl::Texture& bounds() const { return bounds_; }  // as level_bounds() gives them

  // The depth map's own, which a normal map beside it does not replace.
  const gl::Texture& depth_normals() const { return depth_normals_; }

 private:
  struct DepthSource {
    ImageRef height;
    std::shared_ptr<const Image> painting;  // which guides the filling of holes
    bool is_map = false;
    Black black = Black::kAuto;
    glm::ivec2 size{0};
    bool operator==(const DepthSource&) const = default;
  };

  struct NormalSource {
    std::shared_ptr<const Image> normals;
    std::shared_ptr<const Image> painting;  // of which a rough shape is made, if there is no other
    bool operator==(const NormalSource&) const = default;
  };

  struct Backing {
    explicit Backing(const Image& image);
    gl::Texture texture;
  };

  struct Mask {
    explicit Mask(const Image& mask);
    float top = 1;  // of what is not black, from 0 to 1
    gl::Texture texture;
  };

  void read_depth(const DepthSource& source);
  void read_normals(const NormalSource& source);

  std::optional<DepthSource> depth_source_;
  std::optional<NormalSource> normal_source_;
  int edition_ = 0;
  float top_of_mask_ = 0;
  Levels facts_;
  gl::Texture levels_;
  gl::Texture bounds_;
  gl::Texture depth_normals_;
  gl::Texture normals_;
  NormalMap depth_shape_;  // both are small copies, for the field
  NormalMap normal_shape_;
  gl::Texture flow_;
  CacheBySource<Image, Backing> backings_;
  CacheBySource<Image, Mask> masks_;
};

}  // namespace scumble
