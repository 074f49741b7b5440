#include "editor/editor.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "editor/navigation.h"
#include "io/project_file.h"
#include "io/project_images.h"
#include "project/fields.h"
#include "project/keys.h"
#include "project/selection.h"

namespace scumble {

Editor::Editor(Document document)
    : document_(std::move(document)),
      history_(document_),
      saved_(document_.project),
      selected_layer_(main_layer(document_.project.style)) {
  report_model();
  if (has_animation(project())) playhead.play(length());
}

bool Editor::edit(const std::function<void(Project&)>& change) {
  return attempt([&] {
    const Project before = keyed_at(project(), playhead.frame());
    Project draft = before;
    change(draft);
    if (draft == before) return;
    if (draft.style != before.style) load_images(draft);
    carry_into_keys(before, draft);
    if (draft.camera != before.camera) look_.reset();
    if (!is_own(before.camera)) {
      // What was shown is the file's camera, and the project's own must outlast it.
      const Camera edited = std::exchange(draft.camera, project().camera);
      draft.camera.from = edited.from;
      draft.camera.up = edited.up;
    }
    document_.project = std::move(draft);
  });
}

void Editor::duplicate_layer() {
  std::vector<Layer>& layers = document_.project.style.layers;
  Layer copy = layers[selected_layer()];
  const std::string stem = copy.name.substr(0, copy.name.find_last_not_of("0123456789") + 1);
  for (int number = 2; std::ranges::count(layers, copy.name, &Layer::name) > 0; ++number)
    copy.name = stem + std::to_string(number);
  copy.seed = (copy.seed + 1) % (kLastSeed + 1);  // or it would only cover the same strokes again
  selected_layer_ = selected_layer() + 1;
  const std::string original = layer_path(layers[selected_layer_ - 1]) + ".";
  for (const auto& [path, curve] : Keys(project().keys)) {
    if (path.starts_with(original))
      document_.project.keys[layer_path(copy) + "." + path.substr(original.size())] = curve;
  }
  layers.insert(layers.begin() + static_cast<ptrdiff_t>(selected_layer_), std::move(copy));
  drop_stray_keys(document_.project);
}

void Editor::remove_layer() {
  std::vector<Layer>& layers = document_.project.style.layers;
  if (layers.size() > 1) layers.erase(layers.begin() + static_cast<ptrdiff_t>(selected_layer()));
  drop_stray_keys(document_.project);
}

void Editor::move_layer(int steps_up) {
  std::vector<Layer>& layers = document_.project.style.layers;
  const size_t target = selected_layer() + steps_up;
  if (target >= layers.size()) return;
  std::swap(layers[selected_layer()], layers[target]);
  selected_layer_ = target;
}

void Editor::apply_style(const std::string& name) {
  const bool applied = attempt([&] {
    Project draft = project();
    draft.style = read_style(name);
    drop_stray_keys(draft);
    load_images(draft);
    document_.project = std::move(draft);
  });
  if (!applied) return;
  selected_layer_ = main_layer(project().style);
  tell(fmt::format("The style is now {}", std::filesystem::path(name).filename().string()));
}

void Editor::remove_subject() {
  Project& project = document_.project;
  if (project.subjects.size() < 2) return;

  const bool was_first = selected_subject() == 0;
  project.subjects.erase(project.subjects.begin() + static_cast<ptrdiff_t>(selected_subject()));
  if (was_first) {
    frame_model(project);
    tell(fmt::format("Positions and the camera are now measured from {}", project.subjects.front().name),
         Message::Kind::kWarning);
  }
  drop_stray_keys(project);
  if (!std::ranges::any_of(offered_names(project, NameRole::kCameras),
                           [&](const std::string& name) { return project.camera.from.matches(name); }))
    project.camera.from = {};
}

void Editor::end_step() {
  if (!take_) history_.record(document_);
}

void Editor::undo() {
  stop_take();
  look_.reset();
  history_.undo(document_);
  tell("Undone");
}

void Editor::redo() {
  stop_take();
  history_.redo(document_);
  tell("Redone");
}

bool Editor::attempt(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const std::exception& failure) {
    tell(describe(failure), Message::Kind::kError);
    return false;
  }
}

}  // namespace scumble
