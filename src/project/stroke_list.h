#pragma once

#include <memory>

#include "project/hand_stroke.h"

namespace scumble {

// Enough of a mesh to tell whether it has been revised, and how.
struct MeshStamp {
  uint64_t topology = 0;  // hashes
  uint64_t shape = 0;
  glm::dvec3 file_center{0};
  double file_radius = 1;
  bool operator==(const MeshStamp&) const = default;
};

// A stroke that will not change, with what is asked of it often.
struct LaidStroke : HandStroke {
  explicit LaidStroke(HandStroke stroke);
  Box box;  // round its paint
  uint32_t last_triangle = 0;
  float top = 0;  // the level from which a stroke that is painted over it rises
};
using SharedStroke = std::shared_ptr<const LaidStroke>;

// Their nodes must fit in one storage block, twice if they are stamps.
inline constexpr size_t kMostHandNodes = 800'000;

// Strokes on one mesh, in the order in which they were drawn. Copies share their strokes, in runs, so that a step of
// undo costs little and adding one takes as long however many there are.
class StrokeList {
 public:
  explicit StrokeList(const MeshStamp& mesh = {}) : mesh_(mesh) {}

  const MeshStamp& mesh() const { return mesh_; }
  size_t size() const { return size_; }
  size_t triangles_needed() const { return triangles_needed_; }  // one past the highest that a node stands on
  const SharedStroke& operator[](size_t index) const { return (*runs_)[index / kRun]->strokes[index % kRun]; }

  // Both throw Error if there would be too many nodes.
  void add(HandStroke stroke);
  void add(std::span<const SharedStroke> strokes);

  // How many at the start are the very same in both.
  size_t shared_start(const StrokeList& other) const;

  // The level that puts the stroke over all that it touches.
  float level_for(const HandStroke& stroke) const;

  // Of all that are aloft, or of all that are not.
  float top(bool is_aloft) const;

  bool operator==(const StrokeList& other) const;

 private:
  static constexpr size_t kRun = 256;

  struct Run {
    std::vector<SharedStroke> strokes;
    Box box;
    std::array<float, 2> tops{};  // of those that lie on the surface, and of those aloft
  };
  using Runs = std::vector<std::shared_ptr<const Run>>;

  MeshStamp mesh_;
  std::shared_ptr<const Runs> runs_ = std::make_shared<const Runs>();
  size_t size_ = 0;
  size_t nodes_ = 0;
  size_t triangles_needed_ = 0;
};

}  // namespace scumble
