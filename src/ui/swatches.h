#pragma once

#include "core/stopwatch.h"
#include "param/param.h"
#include "render/gpu_brush.h"
#include "ui/widgets.h"

namespace scumble {

// Small pictures of brushes, sheets and other pictures, for the panels.
class Swatches {
 public:
  // In the current window, stretched over that place. It draws nothing for a picture that is not loaded.
  void draw(const ImageRef& picture, Rect room, float opacity = 1);

  // All of it, in its own shape, in the middle of that place.
  void draw_whole(const std::shared_ptr<const Image>& picture, Rect room);

  // A sign of what the layer lays down.
  void draw(const Layer& layer, Rect room, float opacity);

  // A built-in picture, loaded. Only a few are loaded in one frame; the others come back bare, and ask for another.
  ImageRef built_in(const std::string& name, ImageRole role);

 private:
  struct Swatch {
    explicit Swatch(const Brush& brush);
    explicit Swatch(const Image& image);
    gl::Texture texture;
  };

  struct Thumbnail {
    explicit Thumbnail(const Image& image);
    gl::Texture texture;
  };

  CacheBySource<Image, Thumbnail> thumbnails_;
  CacheBySource<Brush, Swatch> brushes_;
  CacheBySource<Image, Swatch> images_;
  std::map<std::pair<ImageRole, std::string>, ImageRef> built_in_;
  int loading_frame_ = -1;
  Stopwatch loading_;
};

}  // namespace scumble
