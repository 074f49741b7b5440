#include "ui/actions.h"

#include <algorithm>

#include "core/error.h"
#include "editor/navigation.h"
#include "io/files.h"
#include "io/model_file.h"
#include "io/project_file.h"
#include "ui/export_dialog.h"
#include "ui/theme.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

void ask_to_open(Workspace& workspace) {
  FileRequest request{"Open a model or a project",
                      {kModelEndings.begin(), kModelEndings.end()},
                      [&](const fs::path& path) { open_paths(workspace, {path}); }};
  request.endings.push_back(kProjectEnding);
  workspace.dialog.show(request);
}

void ask_to_add(Workspace& workspace) {
  workspace.dialog.show({"Add a model", {kModelEndings.begin(), kModelEndings.end()}, [&](const fs::path& path) {
                           workspace.editor.add_model(path);
                         }});
}

void save_as(Workspace& workspace, const std::function<void()>& then) {
  const auto save = [&workspace, then](const fs::path& path) {
    if (workspace.editor.save(path)) then();
  };
  workspace.dialog.show({"Save the project", {kProjectEnding}, save, true, workspace.editor.suggested_name()});
}

// Asks for a name if the project has none, and calls `then` once it is saved.
void save_project(Workspace& workspace, const std::function<void()>& then) {
  const fs::path file = workspace.editor.file();
  if (file.empty()) {
    save_as(workspace, then);
  } else if (workspace.editor.save(file)) {
    then();
  }
}

void ask_if(bool loses_work, Workspace& workspace, const Question& question) {
  if (loses_work) {
    workspace.question = question;
  } else {
    question.go_ahead();
  }
}

void unless_edits_are_lost(Workspace& workspace, const std::function<void()>& go_ahead) {
  const Editor& editor = workspace.editor;
  ask_if(editor.has_unsaved_edits() && !editor.project().subjects.empty(), workspace,
         {"The project has changes that are not saved.", go_ahead,
          [&workspace, go_ahead] { save_project(workspace, go_ahead); }});
}

void toggle_take(Workspace& workspace) {
  if (workspace.editor.take() != nullptr) {
    workspace.editor.stop_take();
  } else {
    workspace.editor.start_take();
  }
}

bool always(const Workspace& /*workspace*/) { return true; }
bool has_model(const Workspace& workspace) { return !workspace.editor.project().subjects.empty(); }
bool is_recording(const Workspace& workspace) { return workspace.editor.take() != nullptr; }
bool can_play(const Workspace& workspace) { return has_model(workspace) && !is_recording(workspace); }
bool can_export(const Workspace& workspace) { return can_play(workspace) && workspace.exporter.job() == nullptr; }
bool can_record(const Workspace& workspace) { return is_recording(workspace) || can_export(workspace); }
bool has_layers(const Workspace& workspace) { return workspace.editor.project().style.layers.size() > 1; }

constexpr std::array<Action, 23> kActions{{
    {"Open", icon::kOpen, "Ctrl+O",
     "Open a model or a project. You can also drop one on the window, or a brush, a picture or a style.", ask_to_open,
     always},
    {"Save", icon::kSave, "Ctrl+S", "Save the project.", [](Workspace& w) { save_project(w, [] {}); }, has_model},
    {"Save as", icon::kSave, "Ctrl+Shift+S", "Save the project under another name.",
     [](Workspace& w) { save_as(w, [] {}); }, has_model},
    {"Undo", icon::kUndo, "Ctrl+Z", "Undo the last edit.", [](Workspace& w) { w.editor.undo(); },
     [](const Workspace& w) { return w.editor.history().can_undo(); }},
    {"Redo", icon::kRedo, "Ctrl+Shift+Z", "Redo it.", [](Workspace& w) { w.editor.redo(); },
     [](const Workspace& w) { return w.editor.history().can_redo(); }},
    {"Frame", icon::kFrame, "F", "Bring the whole model into view.",
     [](Workspace& w) { w.editor.navigate([](Project& project, double /*seconds*/) { frame_model(project); }); },
     has_model},
    {"Record", icon::kRecord, "R", "Perform a take: your camera moves and edits become keys.", toggle_take, can_record},
    {"Export", icon::kFilm, "E", "Write the timeline as a video or as numbered pictures.",
     [](Workspace& w) { ask_to_export(w, ExportKind::kClip); }, can_export},
    {"Turntable", icon::kTurntable, "T", "Write a loop that circles the model.",
     [](Workspace& w) { ask_to_export(w, ExportKind::kTurntable); }, can_export},
    {"Picture", icon::kPicture, "P", "Write this frame as a picture.",
     [](Workspace& w) { ask_to_export(w, ExportKind::kPicture); }, can_export},
    {"First frame", icon::kFirst, "Home", "Go to the first frame.", [](Workspace& w) { w.editor.playhead.go_to(0); },
     can_play},
    {"Previous frame", icon::kPrevious, "Left", "Go back one frame.",
     [](Workspace& w) { w.editor.playhead.step(-1, w.editor.length()); }, can_play},
    {"Play", icon::kPlay, "Space", "Play or pause.", [](Workspace& w) { w.editor.toggle_playing(); }, can_play,
     [](const Workspace& w) { return w.editor.playhead.is_playing(); }, icon::kPause},
    {"Next frame", icon::kNext, "Right", "Go on one frame.",
     [](Workspace& w) { w.editor.playhead.step(1, w.editor.length()); }, can_play},
    {"Loop", icon::kLoop, "L", "Play round and round, or stop at the end.",
     [](Workspace& w) { w.editor.playhead.loops = !w.editor.playhead.loops; }, can_play,
     [](const Workspace& w) { return w.editor.playhead.loops; }},
    {"Key camera", icon::kCamera, "K", "Key this view at this frame, or remove the key that is here.",
     [](Workspace& w) { w.editor.key_camera(); }, can_play},
    {"Add model", icon::kAdd, "", "Put another model into the scene.", ask_to_add, has_model},
    {"Remove model", icon::kTrash, "", "Take this model out of the scene.",
     [](Workspace& w) { w.editor.remove_subject(); },
     [](const Workspace& w) { return w.editor.project().subjects.size() > 1; }},
    {"Duplicate layer", icon::kCopy, "Ctrl+D", "Add a layer like this one above it.",
     [](Workspace& w) { w.editor.duplicate_layer(); }, always},
    {"Raise layer", icon::kUp, "", "Paint this layer later.",
     [](Workspace& w) { w.editor.move_layer(w.editor.selected_layer(), w.editor.selected_layer() + 1); }, has_layers},
    {"Lower layer", icon::kDown, "", "Paint this layer earlier.",
     [](Workspace& w) { w.editor.move_layer(w.editor.selected_layer(), w.editor.selected_layer() - 1); }, has_layers},
    {"Remove layer", icon::kTrash, "", "Remove this layer.", [](Workspace& w) { w.editor.remove_layer(); }, has_layers},
    {"Quit", "", "Ctrl+Q", "Close Scumble.", quit, always},
}};

}  // namespace

const Action& action_named(std::string_view name) {
  const auto* action = std::ranges::find(kActions, name, &Action::name);
  if (action == kActions.end()) throw Error("there is no action \"{}\"", name);
  return *action;
}

void run_shortcut(Workspace& workspace, std::string_view shortcut) {
  for (const Action& action : kActions) {
    if (action.shortcut == shortcut && action.enabled(workspace)) action.run(workspace);
  }
  for (size_t view = 0; view < kViewNames.size(); ++view) {
    if (shortcut == std::to_string(view + 1)) workspace.editor.view = static_cast<View>(view);
  }
}

void open_paths(Workspace& workspace, const std::vector<fs::path>& paths) {
  const auto open = [&workspace, paths] { workspace.editor.open_all(paths); };
  const Project& project = workspace.editor.project();
  // A new model keeps the style, but not the keys or the other models.
  const auto replaces_work = [&](const fs::path& path) {
    const bool is_new_model =
        has_model_ending(path) && std::ranges::count(project.subjects, full_path(path), &Subject::file) == 0;
    return ending_of(path) == kProjectEnding ||
           (is_new_model && (!project.keys.empty() || project.subjects.size() > 1));
  };
  if (std::ranges::any_of(paths, replaces_work)) {
    unless_edits_are_lost(workspace, open);
  } else {
    open();
  }
}

void quit(Workspace& workspace) {
  const auto check_edits = [&] { unless_edits_are_lost(workspace, [&] { workspace.quitting = true; }); };

  ask_if(workspace.exporter.job() != nullptr, workspace, {"An export is still running.", check_edits});
}

}  // namespace scumble
