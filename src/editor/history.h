#pragma once

#include <functional>
#include <vector>

#include "project/project.h"

namespace scumble {

struct Document {
  Project project;
  std::filesystem::path file;  // empty until it has been saved
  int opening = 0;             // tells apart the projects and first models that have been opened
};

// Where the camera stands is the artist's view of the work, not an edit to it.
bool same_but_for_view(Project a, const Project& b);

// Undo, as a list of snapshots.
class History {
 public:
  explicit History(Document first) : steps_{std::move(first)} {}

  // Adds a step if the document has been edited since the last one.
  void record(const Document& document);

  // In every step, without making one.
  void rewrite(const std::function<void(Project&)>& change);

  bool can_undo() const { return at_ > 0; }
  bool can_redo() const { return at_ + 1 < steps_.size(); }
  void undo(Document& document);
  void redo(Document& document);

 private:
  void go_to(size_t step, Document& document);

  std::vector<Document> steps_;
  size_t at_ = 0;
};

}  // namespace scumble
