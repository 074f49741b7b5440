#include "editor/editor.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "io/brush_file.h"
#include "io/brush_image.h"
#include "io/files.h"
#include "io/image_file.h"
#include "io/open_file.h"
#include "io/project_file.h"
#include "io/project_images.h"
#include "project/camera.h"
#include "project/selection.h"

namespace scumble {

Editor::Editor(Document document)
    : document_(std::move(document)),
      history_(document_),
      saved_(document_.project),
      selected_layer_(main_layer(document_.project.style)) {
  report_model();
}

Shot Editor::shot() const {
  Shot shot{project(), boils() ? static_cast<int>(seconds_ * project().output.fps) : 0, view, selected_layer()};
  shot.project.camera = framed_camera(project());
  return shot;
}

bool Editor::edit(const std::function<void(Project&)>& change) {
  return attempt([&] {
    Project draft = project();
    change(draft);
    if (draft.style != project().style) load_images(draft);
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
  layers.insert(layers.begin() + static_cast<ptrdiff_t>(selected_layer_), std::move(copy));
}

void Editor::remove_layer() {
  std::vector<Layer>& layers = document_.project.style.layers;
  if (layers.size() > 1) layers.erase(layers.begin() + static_cast<ptrdiff_t>(selected_layer()));
}

void Editor::move_layer(int steps_up) {
  std::vector<Layer>& layers = document_.project.style.layers;
  const size_t target = selected_layer() + steps_up;
  if (target >= layers.size()) return;
  std::swap(layers[selected_layer()], layers[target]);
  selected_layer_ = target;
}

void Editor::apply_style(const std::string& name) {
  const bool applied = edit([&](Project& draft) { draft.style = read_style(name); });
  if (!applied) return;
  selected_layer_ = main_layer(project().style);
  tell(fmt::format("The style is now {}", std::filesystem::path(name).filename().string()));
}

void Editor::use_picture(const std::filesystem::path& path, bool is_brush) {
  const ImageRef picture{full_path(path)};
  const std::string name = std::filesystem::path(picture.source).filename();
  edit([&](Project& draft) {
    Style& style = draft.style;
    const ImageRole role = is_brush ? ImageRole::kBrush : likely_role(read_image(path));
    if (role == ImageRole::kBrush) {
      if (!has_strokes(style.layers[selected_layer()])) selected_layer_ = main_layer(style);
      if (!has_strokes(style.layers[selected_layer()]))
        throw Error("{}: no layer has strokes, so none takes a brush", name);
      style.layers[selected_layer()].brush = picture;
      tell(fmt::format("The brush of {} is now {}", style.layers[selected_layer()].name, name));
    } else {
      (role == ImageRole::kSheet ? style.canvas.paper : style.shading.palette) = picture;
      tell(fmt::format("The {} is now taken from {}", role == ImageRole::kSheet ? "paper" : "palette", name));
    }
  });
}

void Editor::open(const std::filesystem::path& path) {
  const std::string ending = ending_of(path);
  std::error_code ignored;
  const bool is_brush = std::ranges::count(kBrushEndings, ending) > 0 || std::filesystem::is_directory(path, ignored);
  if (is_brush || std::ranges::count(kImageEndings, ending) > 0) {
    use_picture(path, is_brush);
  } else if (ending == ".json") {
    apply_style(path);
  } else if (is_opening()) {
    next_to_open_ = path;
  } else {
    tell(fmt::format("Opening {}…", path.filename().string()));
    opening_ = std::async(std::launch::async, [path] {
      Document opened{open_file(path, {}), ending_of(path) == kProjectEnding ? path : ""};
      load_images(opened.project);
      return opened;
    });
  }
}

void Editor::finish_opening() {
  const Document opened = opening_.get();
  end_step();
  if (!opened.file.empty()) {
    document_ = opened;
    shows_example = false;
    saved_ = opened.project;
    selected_layer_ = main_layer(project().style);
  } else {
    // A model brings only itself, so edits made while it loaded are kept, and unsaved ones stay unsaved.
    const bool is_untouched_example = std::exchange(shows_example, false) && project().style == saved_.style;
    if (opened.project.subject.file != project().subject.file) document_.file.clear();
    set_subject(document_.project, opened.project.subject);
    set_subject(saved_, opened.project.subject);
    // The example's layers name its own objects, and would paint nothing here.
    if (is_untouched_example) {
      saved_.style = document_.project.style = blank_project().style;
      selected_layer_ = main_layer(project().style);
    }
  }
  end_step();
  report_model();
}

void Editor::report_model() {
  const Subject& subject = project().subject;
  if (!subject.model) return;
  const std::string name = subject.file.filename();
  const std::vector<std::string> warnings = warnings_about(project());
  if (warnings.empty()) {
    tell(fmt::format("{}: {} triangles", name, subject.model->mesh.triangles.size()));
  } else {
    tell(fmt::format("{}: {}", name, fmt::join(warnings, "; ")), Message::Kind::kWarning);
  }
}

bool Editor::save(const std::filesystem::path& path) {
  return attempt([&] {
    write_project(path, project());
    document_.file = path;
    shows_example = false;
    saved_ = project();
    tell(fmt::format("Saved {}", path.string()));
  });
}

// Looking round a model is no work to lose, but the framing of a saved project is.
bool Editor::has_unsaved_edits() const {
  const bool framing_counts = !file().empty() && project().spin == Spin{};
  return framing_counts ? project() != saved_ : !same_but_for_view(project(), saved_);
}

void Editor::undo() {
  history_.undo(document_);
  tell("Undone");
}

void Editor::redo() {
  history_.redo(document_);
  tell("Redone");
}

void Editor::tick(double seconds) {
  seconds_ += seconds;
  if (project().spin != Spin{}) advance_spin(document_.project, seconds);
  if (is_opening() && opening_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    attempt([&] { finish_opening(); });
    if (!next_to_open_.empty()) open(std::exchange(next_to_open_, {}));
  }
}

bool Editor::boils() const {
  return std::ranges::any_of(shown_layers(project().style),
                             [](const Layer* layer) { return has_strokes(*layer) && layer->jitter.boil > 0; });
}

bool Editor::is_animated() const { return project().spin != Spin{} || boils(); }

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
