#pragma once

#include "project/project.h"

// Which layers are painted, and on which pieces of the model.

namespace scumble {

// From the bottom up: the solo layers if there are any, and else the visible ones.
std::vector<const Layer*> shown_layers(const Style& style);

// The one that an artist most likely wants first: the one named "paint", or else the lowest with strokes on the model.
size_t main_layer(const Style& style);

inline bool picks_pieces(const Layer& layer) {
  return !is_painted(layer) && (!layer.only.names().empty() || !layer.except.names().empty());
}

// Whether it paints on that model at all, with the proxy as it is.
bool paints_subject(const Layer& layer, const Subject& subject);

// Whether it must leave out some pieces of what the scene's pictures show.
bool picks_pieces(const Layer& layer, const Project& project);

// For each piece of each model in turn, 1 if the layer paints it and else 0.
std::vector<uint32_t> picked_pieces(const Layer& layer, const Project& project);

// Whether a model is missing, so that its pieces, clips and cameras are not known.
bool has_stand_in(const Project& project);

// A list is split at commas and trimmed, so a wildcard stands for what it could not hold.
std::string as_listed(std::string name);

// A style that was made for other models may keep its main layer to objects that these lack, which would leave them
// bare. Then that layer paints all, and so do the others that named the same objects.
void fit_style_to_models(Project& project);

// For the same pieces, a number for each object of each model, from 1.
std::vector<uint32_t> object_ids(const Project& project);

// Of the objects and materials, and of the models if there are several; sorted, each once.
std::vector<std::string> piece_names(const Project& project);

// The models' own, and one for each name in a layer's `only` or `except` that they lack. Each names its file.
std::vector<std::string> warnings_about(const Project& project);

}  // namespace scumble
