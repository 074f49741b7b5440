#include "ui/actions.h"

#include <algorithm>

#include "core/error.h"
#include "editor/navigation.h"
#include "io/files.h"
#include "io/open_file.h"
#include "io/project_file.h"
#include "ui/theme.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

std::string suggested_name(const Editor& editor) { return editor.namesake().stem(); }

void ask_to_open(Workspace& workspace) {
  workspace.dialog.show({"Open a model or a project",
                         {kOpenableEndings.begin(), kOpenableEndings.end()},
                         [&](const fs::path& path) { open_path(workspace, path); }});
}

void save_as(Workspace& workspace, const std::function<void()>& then) {
  const auto save = [&workspace, then](const fs::path& path) {
    if (workspace.editor.save(path)) then();
  };
  workspace.dialog.show({"Save the project", {kProjectEnding}, save, true, suggested_name(workspace.editor)});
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

void ask_for_clip(Workspace& workspace, const char* title, const char* suffix, int frames,
                  void (Exporter::*save)(const fs::path&)) {
  std::vector<std::string_view> endings{".mp4", ".avi", ".png"};
  const bool transparent = workspace.editor.project().output.transparent;
  if (transparent) {
    std::erase_if(endings,
                  [](std::string_view ending) { return !OutputPath(fs::path("clip") += ending).format().holds_alpha; });
  }
  const auto start = [&workspace, save](const fs::path& path) { (workspace.exporter.*save)(path); };
  workspace.dialog.show({fmt::format("{}{}", title, transparent ? ", with transparency" : ""), endings, start, true,
                         suggested_name(workspace.editor) + suffix, frames});
}

void ask_for_recording(Workspace& workspace) {
  ask_for_clip(workspace, "Save the recording", "-recording", workspace.exporter.recorded_frames(),
               &Exporter::save_recording);
}

void ask_for_turntable(Workspace& workspace) {
  ask_for_clip(workspace, "Save a turntable", "-turntable", clip_length(workspace.editor.project().output),
               &Exporter::save_turntable);
}

void ask_for_picture(Workspace& workspace) {
  const auto start = [&workspace](const fs::path& path) { workspace.exporter.save_picture(path); };
  workspace.dialog.show({"Save the picture", {".png"}, start, true, suggested_name(workspace.editor)});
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
  ask_if(editor.has_unsaved_edits() && editor.project().subject.model, workspace,
         {"The project has changes that are not saved.", go_ahead,
          [&workspace, go_ahead] { save_project(workspace, go_ahead); }});
}

void unless_recording_is_lost(Workspace& workspace, const std::function<void()>& go_ahead) {
  Question question{"The last recording has not been saved.", go_ahead};
  if (workspace.exporter.has_recording() && workspace.exporter.job() == nullptr)
    question.save_first = [&workspace] { ask_for_recording(workspace); };
  ask_if(workspace.exporter.has_unsaved_recording(), workspace, question);
}

void toggle_recording(Workspace& workspace) {
  Exporter& exporter = workspace.exporter;
  if (exporter.is_recording()) {
    exporter.stop_recording();
    ask_for_recording(workspace);
  } else {
    unless_recording_is_lost(workspace, [&] { exporter.start_recording(); });
  }
}

bool always(const Workspace& /*workspace*/) { return true; }
bool has_model(const Workspace& workspace) { return workspace.editor.project().subject.model != nullptr; }
bool can_record(const Workspace& workspace) {
  return workspace.exporter.is_recording() || (has_model(workspace) && workspace.exporter.job() == nullptr);
}
bool can_export(const Workspace& workspace) { return can_record(workspace) && !workspace.exporter.is_recording(); }
bool has_layers(const Workspace& workspace) { return workspace.editor.project().style.layers.size() > 1; }

constexpr std::array<Action, 15> kActions{{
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
    {"Frame", icon::kFrame, "F", "Bring the whole model into view.", [](Workspace& w) { w.editor.edit(frame_model); },
     has_model},
    {"Record", icon::kRecord, "R", "Record what you do in the viewport, as a video of the full output size.",
     toggle_recording, can_record},
    {"Save recording", icon::kFilm, "", "Write the last recording again, at the present size and frame rate.",
     ask_for_recording, [](const Workspace& w) { return can_export(w) && w.exporter.has_recording(); }},
    {"Turntable", icon::kTurntable, "T", "Write a loop that circles the model.", ask_for_turntable, can_export},
    {"Picture", icon::kPicture, "P", "Write this view as a PNG.", ask_for_picture, can_export},
    {"Duplicate layer", icon::kCopy, "Ctrl+D", "Add a layer like this one above it.",
     [](Workspace& w) { w.editor.duplicate_layer(); }, always},
    {"Raise layer", icon::kUp, "", "Paint this layer later.", [](Workspace& w) { w.editor.move_layer(1); }, has_layers},
    {"Lower layer", icon::kDown, "", "Paint this layer earlier.", [](Workspace& w) { w.editor.move_layer(-1); },
     has_layers},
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

void open_path(Workspace& workspace, const fs::path& path) {
  const auto open = [&workspace, path] { workspace.editor.open(path); };
  if (ending_of(path) == kProjectEnding) {
    unless_edits_are_lost(workspace, open);
  } else {
    open();
  }
}

void quit(Workspace& workspace) {
  const auto check_edits = [&] { unless_edits_are_lost(workspace, [&] { workspace.quitting = true; }); };
  const auto check_recording = [&workspace, check_edits] { unless_recording_is_lost(workspace, check_edits); };
  ask_if(workspace.exporter.job() != nullptr, workspace, {"An export is still running.", check_recording});
}

}  // namespace scumble
