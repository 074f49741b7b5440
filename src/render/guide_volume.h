#pragma once

#include "gl/texture.h"
#include "project/guide_field.h"
#include "render/bound_strokes.h"

namespace scumble {

// One model's guides, or one layer's mask on it, on the GPU. New strokes are added to what it holds.
class GuideVolume {
 public:
  GuideVolume(const Mesh& mesh, int slabs);

  void follow(const StrokeList& strokes, const Model& model, const MeshStamp& stamp);
  const gl::Texture& texture() const { return texture_; }
  const GuideField& field() const { return field_; }

  // As a factor: the least to which the guides may bring the spacing of strokes within a box of the rest pose, and the
  // most to which they may bring their size anywhere.
  float least_spacing(const Box& place) const;
  float largest_size() const { return largest_size_; }

 private:
  struct Finer {
    Box box;
    glm::vec2 amounts;  // of more density, and of less size
  };

  void note(const LaidStroke& stroke);

  BoundStrokes bound_;
  GuideField field_;
  gl::Texture texture_;
  std::vector<Finer> finer_;
  float largest_size_ = 1;
};

}  // namespace scumble
