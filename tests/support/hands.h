#pragma once

#include <fmt/format.h>

#include <algorithm>

#include "editor/stroke_script.h"
#include "support/pictures.h"
#include "support/scenes.h"

namespace scumble::test {

// Each is a line of `--strokes`.
inline Project drawn(Project project, Settings lines) {
  StrokeScript script(project);
  for (const std::string_view line : lines) script.run(line);
  return with(project, {});
}

// Only the hand strokes show, on a clear ground, in their own colours, and as plain bands.
inline Project bare_strokes(Project project) {
  const ImageRef band = solid_brush(Image({16, 16}, kWhite));
  for (ImageRef& brush : project.handwork.brushes) brush.brush = band.brush;
  for (Layer& layer : project.style.layers) {
    layer.visible = is_painted(layer);
    layer.hand.lit = 0;
    layer.paint = {.streaks = 0};
  }
  project.output.transparent = true;
  return project;
}

inline Image frame_of(const Project& project, int frame, View view = View::kPainting) {
  use_driver();
  Renderer renderer;
  return paint(renderer, shot_at({.project = project, .view = view}, frame));
}

inline int count_of(const Image& picture, Pixel color) {
  return static_cast<int>(
      std::ranges::count_if(picture.pixels, [&](Pixel pixel) { return difference(pixel, color) < 40; }));
}

// Of the pixels of that colour, from the top left.
inline glm::vec2 middle_of(const Image& picture, Pixel color) {
  glm::vec3 sum(0);
  for (int y = 0; y < picture.size.y; ++y) {
    for (int x = 0; x < picture.size.x; ++x) {
      if (difference(picture.at(x, y), color) < 40) sum += glm::vec3(glm::vec2(x, y) + 0.5F, 1);
    }
  }
  return glm::vec2(sum) / sum.z;
}

inline const StrokeList& only_list(const Project& project) { return project.handwork.lists.begin()->second; }

}  // namespace scumble::test
