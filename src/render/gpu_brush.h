#pragma once

#include <map>
#include <memory>

#include "core/brush.h"
#include "gl/texture.h"
#include "project/layer.h"

namespace scumble {

// Keeps what is made from shared, unchanging data for as long as anything else holds that data.
template <class Source, class Made>
class CacheBySource {
 public:
  Made& operator[](const std::shared_ptr<const Source>& source) {
    std::erase_if(made_, [](const auto& entry) { return entry.first.expired(); });
    return made_.try_emplace(source, *source).first->second;
  }

 private:
  std::map<std::weak_ptr<const Source>, Made, std::owner_less<>> made_;
};

// What the pictures of a brush or a sheet do to the paint on average.
struct MarkMeasures {
  float cover = 1;  // the mean opacity
  float gain = 1;   // brings their usual shade up to white, so that their streaks do not darken the paint as a whole
  bool tinted = false;
};

// A layer's brush and sheet, as they are bound for strokes of one size.
struct BoundBrush {
  MarkMeasures measures;
  glm::ivec2 top_level;
  size_t tips;
  glm::vec2 sheet_cut{0};  // the share of the sheet that a stroke takes, both ways
};

// The brushes and sheets that are on the GPU.
class BrushBox {
 public:
  // `rows` is the picture's height in pixels.
  BoundBrush bind(const Layer& layer, int rows);

 private:
  class Atlas {
   public:
    Atlas() = default;
    explicit Atlas(const Image& image);
    void bind(GLuint unit, bool small, size_t tips);

   private:
    gl::Texture whole_;
    gl::Texture small_;
  };

  struct GpuBrush {
    explicit GpuBrush(const Brush& brush);
    MarkMeasures measures;
    Atlas relief;
    Atlas tint;
  };

  struct GpuSheet {
    explicit GpuSheet(const Image& image);
    MarkMeasures measures;
    gl::Texture texture;
  };

  CacheBySource<Brush, GpuBrush> brushes_;
  CacheBySource<Image, GpuSheet> sheets_;
};

}  // namespace scumble
