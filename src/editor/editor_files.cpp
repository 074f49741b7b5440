// The editor's opening and saving.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "editor/editor.h"
#include "editor/navigation.h"
#include "io/brush_file.h"
#include "io/brush_image.h"
#include "io/files.h"
#include "io/image_file.h"
#include "io/model_file.h"
#include "io/open_file.h"
#include "io/project_file.h"
#include "io/project_images.h"
#include "io/sequence_file.h"
#include "project/keys.h"
#include "project/selection.h"

namespace scumble {

std::string Editor::suggested_name() const { return NumberedPath(namesake().stem()).before_number(); }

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
  } else {
    queue_opening({path});
  }
}

void Editor::open_all(const std::vector<std::filesystem::path>& paths) {
  if (paths.size() > 2 && has_model_ending(paths.front())) {
    const std::optional<std::filesystem::path> pattern = sequence_of(paths.front());
    if (pattern && pattern == sequence_of(paths.back())) {
      open(*pattern);
      return;
    }
  }
  bool has_model = false;
  for (const std::filesystem::path& path : paths) {
    if (has_model_ending(path) && std::exchange(has_model, true)) {
      add_model(path);
    } else {
      open(path);
    }
  }
}

void Editor::queue_opening(const Opening& opening) {
  to_open_.push_back(opening);
  if (!is_opening()) begin_opening();
}

void Editor::begin_opening() {
  const std::filesystem::path path = to_open_.front().path;
  tell(fmt::format("Opening {}…", path.filename().string()));
  opening_ = std::async(std::launch::async, [path] {
    Document opened{open_file(path, {}), ending_of(path) == kProjectEnding ? path : ""};
    load_images(opened.project);
    return opened;
  });
}

void Editor::finish_opening() {
  attempt([&] { take_in(opening_.get(), to_open_.front().is_added); });
  to_open_.pop_front();
  if (!to_open_.empty()) begin_opening();
}

void Editor::take_in(const Document& opened, bool is_added) {
  stop_take();
  look_.reset();
  end_step();
  Project& project = document_.project;
  const Subject& subject = opened.project.subjects.front();
  const bool is_new = std::ranges::count(project.subjects, subject.file, &Subject::file) == 0;
  if (!opened.file.empty()) {
    document_ = opened;
    shows_example = false;
    saved_ = opened.project;
    selected_layer_ = main_layer(project.style);
  } else if (is_added) {
    add_subject(project, subject);
    selected_subject_ = project.subjects.size() - 1;
    shows_example = false;
    if (!is_camera_keyed(project)) frame_model(project);
  } else {
    // A model brings only itself, so edits made while it loaded are kept, and unsaved ones stay unsaved.
    const bool is_untouched_example = std::exchange(shows_example, false) && project.style == saved_.style;
    if (is_new) document_.file.clear();
    set_subject(project, subject);
    set_subject(saved_, subject);
    // The example's layers name its own objects, and would paint nothing here.
    if (is_untouched_example) {
      saved_.style = project.style = blank_project().style;
      selected_layer_ = main_layer(project.style);
    }
    drop_stray_keys(project);
  }
  end_step();
  report_model();
  if (is_new || !opened.file.empty()) {
    playhead = {};
    if (has_animation(project)) playhead.play(length());
  }
}

void Editor::report_model() {
  if (project().subjects.empty()) return;
  const Subject& subject = project().subjects[selected_subject()];
  const Mesh& mesh = subject.model->mesh;
  std::vector<std::string> warnings = warnings_about(project());
  std::ranges::move(missing_names(project()), std::back_inserter(warnings));
  constexpr double kOddSize = 5;
  const double size = mesh.file_radius / project().subjects.front().model->mesh.file_radius;
  if (!subject.fit && subject.scale == 1 && std::max(size, 1 / size) > kOddSize && selected_subject() > 0)
    warnings.push_back(fmt::format("{} is {:.2g} times as large as the first model; if their units differ, tick Fit",
                                   subject.name, size));
  if (!warnings.empty()) {
    tell(fmt::format("{}", fmt::join(warnings, "; ")), Message::Kind::kWarning);
  } else {
    tell(fmt::format("{}: {} {}", subject.file.filename().string(), mesh.triangles.size(),
                     mesh.is_cloud ? "points" : "triangles"));
    if (sequence_of(subject.file) && !subject.model->rig.is_sequence)
      message_.text += ". To play all the numbered files, drop them together, or tick the box in Open";
  }
}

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

// Looking round a model is no work to lose, but the framing of a saved project is.
bool Editor::has_unsaved_edits() const {
  if (take_) return true;
  const bool framing_counts = !file().empty() && !is_spinning(project());
  return framing_counts ? project() != saved_ : !same_but_for_view(project(), saved_);
}

}  // namespace scumble
