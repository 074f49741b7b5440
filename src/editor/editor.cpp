#include "editor/editor.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "editor/navigation.h"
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
  report_opening({});
  rewind();
}

bool Editor::edit(const std::function<void(Project&)>& change) {
  return attempt([&] {
    const Project before = keyed_at(project(), playhead.frame());
    Project draft = before;
    change(draft);
    if (draft == before) return;
    if (draft.style != before.style || draft.relief != before.relief) load_images(draft);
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

void Editor::remove_subject() {
  Project& project = document_.project;
  if (project.subjects.size() < 2) return;

  const bool was_first = selected_subject() == 0;
  project.handwork.remove_model(project.subjects[selected_subject()].name);
  project.subjects.erase(project.subjects.begin() + static_cast<ptrdiff_t>(selected_subject()));
  if (was_first) {
    project.paintings.clear();
    project.relight = {};
    remove_keys_of(project, "relight");
    frame_model(project);
    tell(fmt::format("Positions and the camera are now measured from {}", project.subjects.front().name),
         Message::Kind::kWarning);
  }
  drop_stray_keys(project);
  if (!has_stand_in(project) &&
      !std::ranges::any_of(offered_names(project, NameRole::kCameras),
                           [&](const std::string& name) { return project.camera.from.matches(name); }))
    project.camera.from = {};
}

void Editor::end_step() {
  if (!take_ && !gesture_) history_.record(document_);
}

void Editor::select_layer_named(const std::string& name) {
  const std::vector<Layer>& layers = project().style.layers;
  if (const auto found = std::ranges::find(layers, name, &Layer::name); found != layers.end())
    selected_layer_ = found - layers.begin();
}

void Editor::go_through_history(void (History::*step)(Document&), const char* news) {
  end_stroke();
  stop_take();
  const std::string layer = project().style.layers[selected_layer()].name;
  (history_.*step)(document_);
  select_layer_named(layer);
  if (is_camera_free(project())) look_.reset();
  tell(news);
}

void Editor::undo() { go_through_history(&History::undo, "Undone"); }
void Editor::redo() { go_through_history(&History::redo, "Redone"); }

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
