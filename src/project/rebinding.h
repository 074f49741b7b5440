#pragma once

#include "project/stroke_list.h"

namespace scumble {

MeshStamp stamp_of(const Mesh& mesh);

// The strokes as they lie on a model that may have been revised. If it has the same triangles, they stay on theirs.
// Otherwise each node goes to the nearest place. `stamp` is the model's.
StrokeList rebound(const StrokeList& strokes, const Model& model, const MeshStamp& stamp);

// Moves each node to where `map` takes it, and gives it the nearest foot on a surface in its rest pose.
void bind_to_nearest(HandStroke& stroke, const glm::mat4& map, const SurfaceIndex& surface);

}  // namespace scumble
