#include "editor/history.h"

namespace scumble {
namespace {

void take_view(Camera& camera, const Camera& from) {
  const Camera lens = camera;
  camera = from;
  camera.fov = lens.fov;
  camera.orthographic = lens.orthographic;
  camera.up = lens.up;
  camera.from = lens.from;
}

// A model that has been reloaded or relinked is still the same one.
bool have_the_same_stage(const Document& a, const Document& b) {
  const auto first_name = [](const Project& project) {
    return project.subjects.empty() ? "" : project.subjects.front().name;
  };
  return a.opening == b.opening && first_name(a.project) == first_name(b.project);
}

}  // namespace

bool same_but_for_view(Project a, const Project& b) {
  take_view(a.camera, b.camera);
  return a == b;
}

void History::record(const Document& document) {
  constexpr size_t kMostSteps = 500;  // a step may keep a whole model alive
  if (document.opening == steps_[at_].opening && same_but_for_view(document.project, steps_[at_].project)) {
    steps_[at_] = document;
    return;
  }
  steps_.resize(at_ + 1);
  steps_.push_back(document);
  if (steps_.size() > kMostSteps) steps_.erase(steps_.begin());
  at_ = steps_.size() - 1;
}

void History::rewrite(const std::function<void(Project&)>& change) {
  for (Document& step : steps_) change(step.project);
}

void History::undo(Document& document) {
  record(document);
  if (can_undo()) go_to(at_ - 1, document);
}

void History::redo(Document& document) {
  record(document);
  if (can_redo()) go_to(at_ + 1, document);
}

void History::go_to(size_t step, Document& document) {
  at_ = step;
  Document& target = steps_[at_];
  // Only stepping over the opening of a file brings back the view and the name that went with the other one.
  if (have_the_same_stage(target, document)) take_view(target.project.camera, document.project.camera);
  if (target.opening == document.opening) target.file = document.file;
  document = target;
}

}  // namespace scumble
