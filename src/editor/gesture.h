#pragma once

#include "editor/pen_path.h"
#include "editor/retouching.h"

namespace scumble {

// One use of a tool, from when the pen comes down until it lifts. The view holds still meanwhile.
class Gesture {
 public:
  // `pixel` is the size of one on the artist's screen, in picture heights. `layer` is the selected one, and may change:
  // paint goes to a painted layer, which is added if need be. Throws Error if the tool has nothing to work on.
  Gesture(Project& project, size_t& layer, const Shot& shot, ToolSettings settings, float pixel, SurfaceCache& cache);

  // The eraser and recolouring change the project as they go.
  void extend(std::span<const PenSample> samples, Project& project);

  // The paint so far, which the project does not have yet.
  Handwork wet(const Project& project) const;

  void finish(Project& project) const;

  const ToolSettings& settings() const { return settings_; }
  std::span<const PenSample> samples() const { return samples_; }

 private:
  void begin_paint(Project& project, size_t& layer, const Style& shown);
  void begin_retouching(const Project& project, size_t layer, const Style& shown);
  const Sitter& sitter_under(const Path& path) const;
  StrokeList strokes_of(const Project& project, const Sitter& sitter) const;
  HandKey key_on(const Sitter& sitter) const { return {holds_, layer_, sitter.subject().name}; }

  // Adds to the list, each stroke over those that it touches.
  void lay(const Path& path, const Sitter& sitter, size_t first_seed, StrokeList& strokes) const;

  ToolSettings settings_;
  float pixel_;
  SurfaceCache* cache_;
  Holds holds_;
  std::string layer_;
  int brush_ = 0;
  std::vector<Sitter> sitters_;
  std::vector<std::pair<HandKey, Retouching>> retouchings_;
  std::vector<PenSample> samples_;
};

}  // namespace scumble
