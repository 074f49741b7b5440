// The editor's opening of files.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "editor/editor.h"
#include "editor/navigation.h"
#include "geometry/proxies.h"
#include "io/brush_file.h"
#include "io/files.h"
#include "io/image_file.h"
#include "io/model_file.h"
#include "io/open_file.h"
#include "io/project_file.h"
#include "io/project_images.h"
#include "io/relief_files.h"
#include "io/sequence_file.h"
#include "project/keys.h"
#include "project/relief.h"
#include "project/selection.h"

namespace scumble {
namespace {

Project open_with_stand_ins(const std::filesystem::path& path, Faults& faults) {
  Project project = open_file(path, {}, &faults);
  load_images(project, &faults);
  return project;
}

}  // namespace

std::filesystem::path Editor::namesake() const {
  if (!file().empty()) return file();
  const std::filesystem::path painting = has_relief(project()) ? relief_namesake(project()) : "";
  return painting.empty() ? first_file(project()) : painting;
}

std::string Editor::suggested_name() const {
  return names_a_proxy(namesake()) ? project().subjects.front().name : NumberedPath(namesake().stem()).before_number();
}

bool Editor::relink_by_name(const std::filesystem::path& path) {
  const std::vector<MissingFile> missing = missing_files(project());
  const auto found =
      std::ranges::find(missing, path.filename(), [](const MissingFile& file) { return file.path.filename(); });
  if (found != missing.end()) relink(*found, path);
  return found != missing.end();
}

void Editor::open(const std::filesystem::path& path) {
  if (relink_by_name(path)) return;
  const std::string ending = ending_of(path);
  std::error_code ignored;
  const bool is_brush = std::ranges::count(kBrushEndings, ending) > 0 || std::filesystem::is_directory(path, ignored);
  if (has_relief(project()) && has_picture_ending(path)) {
    add_to_relief(path);
  } else if (starts_a_map(path, project())) {
    open_relief({path});
  } else if (is_brush || has_picture_ending(path)) {
    queue_picture(path, is_brush);
  } else if (ending == kStyleEnding) {
    queue_style(path);
  } else {
    queue_opening(path, OpenAs::kItself);
  }
}

void Editor::open_proxy(std::string_view name) {
  queue("Starting afresh", TaskKind::kReplaces,
        [name = std::string(name)](const Project& /*current*/) -> TaskQueue::Finish {
          return [project = open_file(name, blank_project())](Editor& editor) {
            editor.take_in_project({project});
            editor.shows_example = false;
            editor.tell("Paint on it from any side. When it has done its work, set Proxy to Removed");
          };
        });
}

void Editor::open_example(const std::filesystem::path& path) { queue_opening(path, OpenAs::kExample); }
void Editor::add_model(const std::filesystem::path& path) { queue_opening(path, OpenAs::kAdded); }

void Editor::open_all(const std::vector<std::filesystem::path>& paths) {
  if (paths.size() > 2 && has_model_ending(paths.front())) {
    const std::optional<std::filesystem::path> pattern = sequence_of(paths.front());
    if (pattern && pattern == sequence_of(paths.back())) {
      open(*pattern);
      return;
    }
  }
  const auto starts_map = [&](const std::filesystem::path& path) { return starts_a_map(path, project()); };
  if (std::ranges::any_of(paths, starts_map) && std::ranges::all_of(paths, has_picture_ending)) {
    open_relief(paths);
    return;
  }
  bool has_model = false;
  for (const std::filesystem::path& path : paths) {
    if (relink_by_name(path)) {
      has_model = true;
    } else if (has_model_ending(path) && std::exchange(has_model, true)) {
      add_model(path);
    } else {
      open(path);
    }
  }
}

void Editor::queue(std::string title, TaskKind kind, TaskQueue::Work work) {
  if (!is_opening()) tell(title + "…");
  attempt([&] { tasks_.add(std::move(title), kind, std::move(work), project()); });
}

void Editor::cancel_task() {
  if (const std::optional<Task> cancelled = task()) tell(cancelled->title + " was cancelled");
  tasks_.clear();
}

void Editor::queue_opening(const std::filesystem::path& path, OpenAs how) {
  const TaskKind kind = how == OpenAs::kAdded ? TaskKind::kEdits : TaskKind::kReplaces;
  queue("Opening " + path.filename().string(), kind, [=](const Project& current) -> TaskQueue::Finish {
    if (ending_of(path) != kProjectEnding) {
      const Subject subject = load_subject(path, current);
      return [=](Editor& editor) { editor.take_in_model(subject, how == OpenAs::kAdded); };
    }
    Faults faults;
    const Project project = open_with_stand_ins(path, faults);
    return [=](Editor& editor) {
      editor.take_in_project({project, how == OpenAs::kExample ? "" : path});
      editor.report_opening(faults);
    };
  });
}

void Editor::begin_with(const FirstOpening& opening) {
  take_in_project({opening.shot.project, opening.file});
  history_ = History(document_);
  shows_example = opening.is_example;
  view = opening.shot.view;
  select_layer(opening.shot.layer);
  report_opening(opening.faults);
}

void Editor::begin_with(std::string title, const std::function<FirstOpening()>& load) {
  queue(std::move(title), TaskKind::kReplaces, [load](const Project& /*current*/) -> TaskQueue::Finish {
    return [opening = load()](Editor& editor) { editor.begin_with(opening); };
  });
}

void Editor::open_copy(const std::filesystem::path& copy, const std::filesystem::path& file, const std::string& name) {
  queue("Recovering " + name, TaskKind::kReplaces, [=](const Project& /*current*/) -> TaskQueue::Finish {
    Faults faults;
    const Project project = open_with_stand_ins(copy, faults);
    return [=](Editor& editor) {
      editor.take_in_project({project, file});
      editor.shows_example = false;
      editor.saved_ = {};
      editor.history_ = History(editor.document_);  // or one undo too many would put another project in the only copy
      editor.last_opened_copy_ = copy;
      editor.report_opening(faults);
      if (editor.message().kind == Message::Kind::kNews)
        editor.tell(fmt::format("Recovered {}; it is not saved yet", name));
    };
  });
}

void Editor::take_in_project(Document opened) {
  stop_take();
  look_.reset();
  end_step();
  document_ = std::move(opened);
  document_.opening = ++openings_;
  shows_example = file().empty();
  saved_ = project();
  selected_layer_ = main_layer(project().style);
  end_step();
  rewind();
}

void Editor::take_in_model(const Subject& subject, bool is_added) {
  stop_take();
  look_.reset();
  end_step();
  Project& project = document_.project;
  const bool is_new = std::ranges::count(project.subjects, subject.file, &Subject::file) == 0;
  const bool was_example = std::exchange(shows_example, false);
  const bool had_no_strokes =
      has_relief(project) && project.style.description == read_style(std::string(kReliefStyle)).description;
  if (is_added) {
    add_subject(project, subject);
    selected_subject_ = project.subjects.size() - 1;
    if (!is_camera_keyed(project)) frame_model(project);
  } else {
    // A model brings only itself, so edits made while it loaded are kept, and unsaved ones stay unsaved.
    if (has_relief(project) && project.output.size() == relief_size(project)) {
      for (Output* output : {&project.output, &saved_.output})
        std::tie(output->width, output->height) = std::pair(Output{}.width, Output{}.height);
    }
    if (is_new) document_ = {std::move(project), {}, ++openings_};
    set_subject(project, subject);
    set_subject(saved_, subject);
    if (is_new) drop_stray_keys(saved_);
    // The example's layers name its own objects, and would paint nothing here.
    if ((was_example || had_no_strokes) && project.style == saved_.style) {
      saved_.style = project.style = blank_project().style;
      selected_layer_ = main_layer(project.style);
    }
    for (Project* each : {&project, &saved_}) {
      if (is_new) fit_style_to_models(*each);
    }
    drop_stray_keys(project);
  }
  end_step();
  report_opening({});
  if (is_new) rewind();
}

void Editor::rewind() {
  playhead = {};
  if (has_animation(project())) playhead.play(length());
}

void Editor::report_opening(const Faults& faults) {
  if (project().subjects.empty()) return;
  const Subject& subject = project().subjects[selected_subject()];
  const Mesh& mesh = subject.model->mesh;
  std::vector<std::string> warnings = faults;
  if (faults.empty()) {
    for (const MissingFile& file : missing_files(project())) {
      if (file.kind != MissingFile::Kind::kTexture) warnings.push_back(file.path.string() + " is missing");
    }
  }
  // A stand-in has none of the objects, clips and cameras that the project names.
  if (has_stand_in(project())) {
    tell(fmt::format("{}", fmt::join(warnings, "; ")), Message::Kind::kWarning);
    return;
  }
  std::ranges::move(warnings_about(project()), std::back_inserter(warnings));
  std::ranges::move(missing_names(project()), std::back_inserter(warnings));
  constexpr double kOddSize = 5;
  const double size = mesh.file_radius / project().subjects.front().model->mesh.file_radius;
  if (!subject.fit && subject.scale == 1 && std::max(size, 1 / size) > kOddSize && selected_subject() > 0)
    warnings.push_back(fmt::format("{} is {:.2g} times as large as the first model; if their units differ, tick Fit",
                                   subject.name, size));
  if (!warnings.empty()) {
    tell(fmt::format("{}", fmt::join(warnings, "; ")), Message::Kind::kWarning);
  } else if (has_relief(project())) {
    tell(fmt::format("{}: drag the sun to move the light", namesake().filename().string()));
  } else {
    tell(fmt::format("{}: {} {}", subject.file.filename().string(), mesh.triangles.size(),
                     mesh.is_cloud ? "points" : "triangles"));
    if (file().empty() && subject.model->is_z_up && project().camera.up == UpAxis::kZ)
      message_.text += ". It seems to have z up; if it lies on its side, change the camera's Up";
    if (sequence_of(subject.file) && !subject.model->rig.is_sequence)
      message_.text += ". To play all the numbered files, drop them together, or tick the box in Open";
  }
}

}  // namespace scumble
