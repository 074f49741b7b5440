#pragma once

#include "gl/texture.h"
#include "render/bound_strokes.h"
#include "shaders/shared_hand.h"

namespace scumble {

// Each hand brush has this many tips in the atlas that they share.
inline constexpr size_t kHandTips = 2;

// One layer's hand strokes on one model, on the GPU. Only those from the first that has changed are sent again.
class HandPoints {
 public:
  void follow(const StrokeList& strokes, const Model& model, const MeshStamp& stamp);

  const StrokeList& strokes() const { return bound_.strokes(); }
  uint32_t count() const { return starts_.back().point; }

  // That it took to draw them, without the pauses.
  float seconds() const { return starts_.back().seconds; }

  void bind() const;

 private:
  struct Start {
    uint32_t point = 0;
    float seconds = 0;
  };

  BoundStrokes bound_;
  std::vector<Start> starts_{1};  // of each stroke, and then of the next
  gl::Buffer points_;
  gl::Texture words_;
};

}  // namespace scumble
