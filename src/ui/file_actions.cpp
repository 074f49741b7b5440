#include "ui/file_actions.h"

#include <fmt/core.h>

#include <algorithm>

#include "io/files.h"
#include "io/height_file.h"
#include "io/image_file.h"
#include "io/model_file.h"
#include "io/project_file.h"
#include "io/relief_files.h"
#include "platform/process.h"
#include "ui/picture_widget.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

void ask_if(bool loses_work, Workspace& workspace, const Question& question) {
  if (loses_work) {
    workspace.question = question;
  } else {
    question.go_ahead();
  }
}

}  // namespace

void ask_to_open(Workspace& workspace) {
  const auto open = [&workspace](const fs::path& path) {
    if (has_picture_ending(path)) {
      unless_edits_are_lost(workspace, [&workspace, path] { workspace.editor.open_relief({path}); });
    } else {
      open_paths(workspace, {path});
    }
  };
  FileRequest request = picture_request(ImageRole::kHeights, open);
  request.title = "Open a model, a project, or a picture to relight";
  request.endings.insert(request.endings.end(), kModelEndings.begin(), kModelEndings.end());
  request.endings.push_back(kProjectEnding);
  workspace.dialog.show(request);
}

void ask_to_add(Workspace& workspace) {
  workspace.dialog.show({"Add a model", {kModelEndings.begin(), kModelEndings.end()}, [&](const fs::path& path) {
                           workspace.editor.add_model(path);
                         }});
}

void ask_to_replace(Workspace& workspace) {
  workspace.dialog.show({"Choose the revised model",
                         {kModelEndings.begin(), kModelEndings.end()},
                         [&](const fs::path& path) { workspace.editor.replace_model(path); }});
}

void ask_for_style(Workspace& workspace) {
  workspace.dialog.show({"Take the style from a file", {kStyleEnding, kProjectEnding}, [&](const fs::path& path) {
                           workspace.editor.apply_style(path);
                         }});
}

void ask_to_collect(Workspace& workspace) {
  workspace.dialog.show(
      {.title = "Collect the project and all its files",
       .endings = {kProjectEnding},
       .on_chosen = [&](const fs::path& path) { workspace.editor.collect(path, true); },
       .saving = true,
       .name = fs::path(workspace.editor.suggested_name() + "-collected") / workspace.editor.suggested_name()});
}

void ask_to_relink(Workspace& workspace, const MissingFile& missing) {
  FileRequest request = picture_request(
      ImageRole::kBrush, [&workspace, missing](const fs::path& path) { workspace.editor.relink(missing, path); });
  request.title = "Find " + missing.path.filename().string();
  request.takes_folder = !missing.path.has_extension();
  if (missing.kind == MissingFile::Kind::kModel) request.endings = {kModelEndings.begin(), kModelEndings.end()};
  if (missing.kind == MissingFile::Kind::kTexture) request.endings.insert(request.endings.end(), {".mtl", ".bin"});
  workspace.dialog.show(request);
}

std::vector<fs::path> example_files() {
  std::vector<fs::path> files;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(examples_folder(), ignored)) {
    if (entry.path().extension() == kProjectEnding) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

void open_example(Workspace& workspace, const fs::path& file) {
  unless_edits_are_lost(workspace, [&workspace, file] { workspace.editor.open_example(file); });
}

void save_as(Workspace& workspace, const std::function<void()>& then) {
  const auto save = [&workspace, then](const fs::path& path) {
    if (workspace.editor.save(path)) then();
  };
  workspace.dialog.show({"Save the project", {kProjectEnding}, save, true, workspace.editor.suggested_name()});
}

void save_project(Workspace& workspace, const std::function<void()>& then) {
  const fs::path file = workspace.editor.file();
  if (file.empty()) {
    save_as(workspace, then);
  } else if (workspace.editor.save(file)) {
    then();
  }
}

void unless_edits_are_lost(Workspace& workspace, const std::function<void()>& go_ahead, const std::string& more) {
  const Editor& editor = workspace.editor;
  ask_if(editor.has_unsaved_edits() && !editor.project().subjects.empty(), workspace,
         {"The project has changes that are not saved." + more, go_ahead,
          [&workspace, go_ahead] { save_project(workspace, go_ahead); }});
}

void open_paths(Workspace& workspace, const std::vector<fs::path>& paths) {
  const auto open = [&workspace, paths] { workspace.editor.open_all(paths); };
  const Project& project = workspace.editor.project();
  const auto replaces_work = [&](const fs::path& path) {
    const bool is_new_model =
        has_model_ending(path) && std::ranges::count(project.subjects, full_path(path), &Subject::file) == 0;
    const auto is_named_like_it = [&](const MissingFile& missing) {
      return missing.path.filename() == path.filename();
    };
    if (std::ranges::any_of(workspace.missing, is_named_like_it) && ending_of(path) != kProjectEnding) return false;
    return ending_of(path) == kProjectEnding || starts_a_map(path, project) ||
           (is_new_model && workspace.editor.has_unsaved_scene());
  };
  if (std::ranges::any_of(paths, replaces_work)) {
    unless_edits_are_lost(workspace, open,
                          std::ranges::all_of(paths, has_model_ending)
                              ? " The new model will keep the style, and begin afresh with its light, camera, keys and "
                                "hand strokes. To keep them all, cancel and choose Replace model."
                              : "");
  } else {
    open();
  }
}

void ask_to_remove_style(Workspace& workspace, const std::string& name) {
  const auto remove = [&workspace, name] {
    workspace.editor.attempt([&] { fs::remove(user_style_file(name)); });
    workspace.shelf.list_styles();
  };
  workspace.question = {fmt::format("Delete your style {}? Projects that use it keep their look.", name), remove,
                        nullptr, "Delete a style", "Delete"};
}

void quit(Workspace& workspace) {
  const auto check_edits = [&] { unless_edits_are_lost(workspace, [&] { workspace.quitting = true; }); };

  const bool is_exporting = workspace.exporter.job() != nullptr;
  ask_if(is_exporting || workspace.editor.has_task(TaskKind::kWrites), workspace,
         {is_exporting ? "An export is still running." : "Files are still being collected.", check_edits, nullptr,
          "Still writing", "Stop and quit", "Keep writing"});
}

}  // namespace scumble
