#pragma once

#include "render/hand_points.h"
#include "render/paint_context.h"
#include "render/render_targets.h"

namespace scumble {

// Paints the layers that hold hand strokes, and the proxies that they lie on.
class HandPainter {
 public:
  // Lets go of the strokes that the project no longer has.
  void keep_only(const Project& project);

  // The coat's strokes on that subject: those of its near side, unless the features ask for FAR_SIDE.
  void paint(Coat coat, size_t subject, Tools& tools);

  // Into the shadow map, which is bound. The subject must be selected.
  void cast_shadow(const Coat& coat, size_t subject, Tools& tools);

  // The depth of all the models, which decides what is on the far side; and the ghosts, for lay_ghosts().
  void draw_proxies(const Project& project, Scene& scene, const gl::Features& features, Shaders& shaders);
  void lay_ghosts(const gl::Framebuffer& canvas, Shaders& shaders) const;

 private:
  // Null if it has none. They are bound too.
  const HandPoints* points_of(const Coat& coat, size_t subject);
  BoundBrush bind_brushes(const Coat& coat, BrushBox& box);

  std::map<std::pair<HandKey, std::shared_ptr<const Model>>, HandPoints> points_;
  std::vector<ImageRef> brushes_;
  std::shared_ptr<const Brush> all_tips_;  // of those
  DepthTarget proxies_;
};

}  // namespace scumble
