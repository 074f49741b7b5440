#pragma once

#include "project/paintings.h"
#include "render/gpu_brush.h"
#include "render/shaders.h"

namespace scumble {

// The pictures that barycentric shading blends, as the layers of one texture.
class ControlPaintings {
 public:
  // A map's levels must be bound. It may change the framebuffer.
  void bind(const Project& project, Shaders& shaders);

  // It rises whenever they change.
  int edition() const { return edition_; }

 private:
  // All that they are made from.
  struct Order {
    std::vector<ControlRecipe> recipes;
    glm::ivec2 size{0};
    Ramp tints;
    float fade = 0;
    std::shared_ptr<const Heights> heights;
    Black black = Black::kAuto;
    bool operator==(const Order&) const = default;
  };

  struct Source {
    explicit Source(const Image& image);
    gl::Texture texture;
  };

  static Order order_for(const Project& project);
  void make(const Order& order, Shaders& shaders);

  Order made_;
  int edition_ = 0;
  CacheBySource<Image, Source> sources_;
  gl::Texture layers_;
};

// Of the paintings' lightest, on average; or else the bare colour.
glm::vec3 usual_painted_color(const Project& project);

}  // namespace scumble
