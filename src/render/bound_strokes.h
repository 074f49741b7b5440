#pragma once

#include <optional>

#include "project/rebinding.h"

namespace scumble {

// Follows a list of strokes from frame to frame, and keeps them bound to the model as it is now.
class BoundStrokes {
 public:
  // Gives how many at the start are as they were.
  size_t follow(const StrokeList& source, const Model& model, const MeshStamp& stamp) {
    if (source_ && source_->size() == source.size() && source.shared_start(*source_) == source.size()) return size();
    const StrokeList fresh = rebound(source, model, stamp);
    const size_t kept = fresh.shared_start(strokes_);
    source_ = source;
    strokes_ = fresh;
    return kept;
  }

  const StrokeList& strokes() const { return strokes_; }
  size_t size() const { return strokes_.size(); }

 private:
  std::optional<StrokeList> source_;
  StrokeList strokes_;
};

}  // namespace scumble
