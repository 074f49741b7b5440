#pragma once

#include "gl/program.h"
#include "project/shot.h"
#include "render/tile.h"

// Which parts of the shaders, and so which passes, a picture needs.

namespace scumble {

inline bool goes_by_density(const Layer& layer, Body body) { return layer.count == 0 || body != Body::kModel; }

// Such a layer's marks merge with each other first, and then the whole is blended into the picture.
inline bool is_painted_apart(const Layer& layer) {
  return layer.blend == Blend::kGlaze || layer.blend == Blend::kPigment;
}

// Whether alpha counts the paint alone.
inline bool is_on_clear(const Shot& shot) { return shot.project.output.transparent || shot.view == View::kLayer; }

inline gl::Features joined(gl::Features features, const gl::Features& more) {
  features.insert(more.begin(), more.end());
  return features;
}

// Those that hold for all layers.
gl::Features frame_features(const Shot& shot, const Tile& tile);

// Those of one layer on one body, apart from what its brush and the render's options add.
gl::Features layer_features(const Layer& layer, Body body, const Project& project);

// Whether it covers the whole model, so that layers under it need not keep clear of the model.
bool hides_model(const Layer& layer, const Project& project);

}  // namespace scumble
