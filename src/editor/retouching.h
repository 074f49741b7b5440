#pragma once

#include "editor/sitter.h"
#include "editor/tool_settings.h"

namespace scumble {

// One model's strokes in one layer, as the eraser and its like see them. They reach only what the proxy leaves in view.
class Retouching {
 public:
  // The strokes must be bound to the sitter's model. With `at_rest` they are seen in a mirror too.
  Retouching(const StrokeList& strokes, Sitter sitter, std::span<const Sitter> all, Symmetry symmetry = Symmetry::kNone,
             const SurfaceIndex* at_rest = nullptr);

  // Erases or recolours, as the tool goes from one point of the picture to another. Says whether anything changed.
  bool sweep(glm::vec2 from, glm::vec2 to, const ToolSettings& settings);

  StrokeList strokes() const;

  // Of the stroke that lies on top there.
  std::optional<Color> color_at(glm::vec2 point) const;

 private:
  // Of a stroke's nodes.
  struct Sight {
    std::vector<Sitter::Seen> nodes;
    Box box;  // round its paint in the picture, at a depth of 0
  };

  struct Entry {
    SharedStroke stroke;        // null once it is erased
    std::vector<Sight> sights;  // as it is, and then in the mirror
    bool is_recolored = false;
  };

  struct Sweep {
    glm::vec2 from;
    glm::vec2 to;
    float radius;
    bool cuts = false;  // then it must reach a stroke's middle; or else any part of its width will do
  };

  Sight sight_of(const HandStroke& stroke) const;
  Entry entry_of(SharedStroke stroke) const;
  bool is_under(const HandStroke& stroke, Sitter::Seen seen, const Sweep& sweep) const;

  // As shares of the way between two nodes: the first and the last place that the sweep covers.
  std::optional<glm::vec2> covered(const HandStroke& stroke, Sitter::Seen from, Sitter::Seen to,
                                   const Sweep& sweep) const;

  bool touches(const HandStroke& stroke, const Sight& sight, const Sweep& sweep) const;
  std::vector<HandNode> nodes_left(const HandStroke& stroke, const Sight& sight, const Sweep& sweep) const;

  Sitter sitter_;
  std::vector<Sitter> hiding_;  // itself, and the others that are shown
  Symmetry symmetry_;
  const SurfaceIndex* at_rest_;
  MeshStamp mesh_;
  std::vector<Entry> entries_;
};

}  // namespace scumble
