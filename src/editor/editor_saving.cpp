// The editor's saving, and what it knows of unsaved work.
#include <fmt/core.h>

#include "editor/editor.h"
#include "io/project_file.h"

namespace scumble {

bool Editor::save(const std::filesystem::path& path) {
  stop_take();
  return attempt([&] {
    write_project(path, project());
    document_.file = path;
    shows_example = false;
    saved_ = project();
    tell(fmt::format("Saved {}", path.string()));
  });
}

bool Editor::has_unsaved_scene() const {
  if (!has_unsaved_edits() || !file().empty()) return has_unsaved_edits();
  Project scene = project();
  scene.style = saved_.style;
  scene.output = saved_.output;
  return take_ || !scene.keys.empty() || !same_but_for_view(scene, saved_);
}

// Looking round a model is no work to lose, but the framing of a saved project is.
bool Editor::has_unsaved_edits() const {
  if (take_) return true;
  const bool framing_counts = !file().empty() && !is_spinning(project());
  return framing_counts ? project() != saved_ : !same_but_for_view(project(), saved_);
}

}  // namespace scumble
