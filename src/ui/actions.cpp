#include "ui/actions.h"

#include <algorithm>

#include "core/error.h"
#include "editor/navigation.h"
#include "project/relief.h"
#include "ui/export_dialog.h"
#include "ui/file_actions.h"
#include "ui/tool_actions.h"

namespace scumble {
namespace {

void toggle_take(Workspace& workspace) {
  if (workspace.editor.take() != nullptr) {
    workspace.editor.stop_take();
  } else {
    workspace.editor.start_take();
  }
}

bool always(const Workspace& /*workspace*/) { return true; }
bool has_model(const Workspace& workspace) { return !workspace.editor.project().subjects.empty(); }
bool has_solid(const Workspace& workspace) { return has_model(workspace) && !has_relief(workspace.editor.project()); }
bool is_recording(const Workspace& workspace) { return workspace.editor.take() != nullptr; }
bool can_play(const Workspace& workspace) { return has_model(workspace) && !is_recording(workspace); }
bool can_export(const Workspace& workspace) { return can_play(workspace) && workspace.exporter.job() == nullptr; }
bool can_record(const Workspace& workspace) { return is_recording(workspace) || can_export(workspace); }
bool has_layers(const Workspace& workspace) { return workspace.editor.project().style.layers.size() > 1; }

template <bool Showing::* kSwitch>
constexpr Action show_switch(const char* name, const char* icon, const char* shortcut, const char* help) {
  return {name,
          icon,
          shortcut,
          help,
          [](Workspace& w) { w.shows.*kSwitch = !(w.shows.*kSwitch); },
          always,
          [](const Workspace& w) { return w.shows.*kSwitch; }};
}

template <Side kSide>
constexpr Action side_view(const char* name, const char* shortcut) {
  const auto run = [](Workspace& w) {
    w.editor.navigate([](Project& project, double /*seconds*/) { view_from(project, kSide); });
  };
  return {name, "", shortcut, "Look at the model from that side.", run, has_solid};
}

void move_layer(Workspace& workspace, int steps_up) {
  workspace.editor.move_layer(workspace.editor.selected_layer(), workspace.editor.selected_layer() + steps_up);
}

void begin_renaming(Workspace& workspace) {
  const size_t layer = workspace.editor.selected_layer();
  workspace.layer_name = {workspace.editor.project().style.layers[layer].name, layer};
  workspace.shows.panels = true;
}

void toggle_orthographic(Workspace& workspace) {
  workspace.editor.edit([](Project& draft) { draft.camera.orthographic = !draft.camera.orthographic; });
}

void toggle_up_axis(Workspace& workspace) {
  workspace.editor.edit(
      [](Project& draft) { set_up_axis(draft, draft.camera.up == UpAxis::kY ? UpAxis::kZ : UpAxis::kY); });
}

constexpr auto kFileActions = std::to_array<Action>({
    {"Open", icon::kOpen, "Ctrl+O",
     "Open a model or a project. You can also drop one on the window, or a brush, a picture or a style.", ask_to_open,
     always},
    {"New living painting", "", "", "Relight a picture: by a normal map, a depth map or elevations, or with none.",
     [](Workspace& w) { unless_edits_are_lost(w, [&w] { w.editor.open_relief(); }); }, always},
    {"Add model", icon::kAdd, "", "Put another model into the scene.", ask_to_add, has_solid},
    {"Replace model", "", "", "Put a revised model in this one's place. The look, the keys and the hand strokes stay.",
     ask_to_replace, has_solid},
    {"Remove model", icon::kTrash, "", "Take this model out of the scene.",
     [](Workspace& w) { w.editor.remove_subject(); },
     [](const Workspace& w) { return w.editor.project().subjects.size() > 1; }},
    {"Save", icon::kSave, "Ctrl+S", "Save the project.", [](Workspace& w) { save_project(w, [] {}); }, has_model},
    {"Save as", "", "Ctrl+Shift+S", "Save the project under another name.", [](Workspace& w) { save_as(w, [] {}); },
     has_model},
    {"Collect files", "", "", "Copy the project, with its models and pictures, into a folder that can be sent on.",
     ask_to_collect, has_model},
    {"Missing files", "", "", "List the files that the project needs and cannot find.",
     [](Workspace& w) { w.shows.missing_files = true; }, [](const Workspace& w) { return !w.missing.empty(); }},
    {"Open a style", "", "", "Take the style from a style file or from another project.", ask_for_style, always},
    {"Save my style", "", "", "Keep the layers and the look in the gallery, for any model.",
     [](Workspace& w) { w.style_name = Naming{}; }, always},
    {"Export video", icon::kFilm, "E",
     "Write the timeline as a video or as numbered pictures. If nothing moves, the camera circles the model.",
     [](Workspace& w) { ask_to_export(w, ExportKind::kClip); }, can_export},
    {"Turntable", icon::kTurntable, "T", "Write a loop that circles the model. On a relief, the light circles.",
     [](Workspace& w) { ask_to_export(w, ExportKind::kTurntable); }, can_export},
    {"Picture", icon::kPicture, "P", "Write this frame as a picture.",
     [](Workspace& w) { ask_to_export(w, ExportKind::kPicture); }, can_export},
    {"Quit", "", "Ctrl+Q", "Close Scumble.", quit, always},
});

constexpr auto kEditActions = std::to_array<Action>({
    {"Undo", icon::kUndo, "Ctrl+Z", "Undo the last edit.", [](Workspace& w) { w.editor.undo(); },
     [](const Workspace& w) { return w.editor.history().can_undo(); }},
    {"Redo", icon::kRedo, "Ctrl+Shift+Z", "Redo it.", [](Workspace& w) { w.editor.redo(); },
     [](const Workspace& w) { return w.editor.history().can_redo(); }},
    {"Add layer", icon::kAdd, "",
     "Add a layer above this one: strokes, a fill, hatching, an outline, or one to paint by hand.",
     [](Workspace& /*w*/) { ImGui::OpenPopup(kLayerKindsPopup); }, always},
    {"Add stroke layer", "", "Ctrl+Shift+N", "Add a layer of strokes above this one.",
     [](Workspace& w) { w.editor.add_layer(LayerKind::kScatter); }, always},
    {"Add fill layer", "", "", "Add a layer of flat, shaded colour above this one.",
     [](Workspace& w) { w.editor.add_layer(LayerKind::kFill); }, always},
    {"Add hatching layer", "", "", "Add a layer above this one that draws the tones in lines or dots.",
     [](Workspace& w) { w.editor.add_layer(LayerKind::kHatching); }, always},
    {"Add outline layer", "", "", "Add a layer above this one that draws round the forms and along their creases.",
     [](Workspace& w) { w.editor.add_layer(LayerKind::kOutline); }, always},
    {"Add hand layer", "", "", "Add a layer on top, for strokes that you paint by hand.",
     [](Workspace& w) {
       w.editor.add_layer(LayerKind::kPainted);
       run_action(w, "Brush");
     },
     has_model},
    {"Duplicate layer", icon::kCopy, "Ctrl+D", "Add a layer like this one above it.",
     [](Workspace& w) { w.editor.duplicate_layer(); }, always},
    {"Rename layer", "", "F2", "Give this layer another name.", begin_renaming, always},
    {"Raise layer", "", "Ctrl+Up", "Paint this layer later.", [](Workspace& w) { move_layer(w, 1); }, has_layers},
    {"Lower layer", "", "Ctrl+Down", "Paint this layer earlier.", [](Workspace& w) { move_layer(w, -1); }, has_layers},
    {"Remove layer", icon::kTrash, "", "Remove this layer.", [](Workspace& w) { w.editor.remove_layer(); }, has_layers},
    {"Add light", "", "", "Turn on another coloured light.", [](Workspace& w) { w.editor.add_light(); },
     [](const Workspace& w) { return !std::ranges::all_of(w.editor.project().more_lights, is_on); }},
    {"Search settings", "", "Ctrl+F", "Find a setting by its name or by what it does.",
     [](Workspace& w) { w.inspector.wants_search = w.shows.panels = true; }, always},
});

constexpr auto kViewActions = std::to_array<Action>({
    {"Frame", icon::kFrame, "F", "Bring the whole model into view.",
     [](Workspace& w) { w.editor.navigate([](Project& project, double /*seconds*/) { frame_model(project); }); },
     has_model},
    side_view<Side::kFront>("Front", "Shift+1"),
    side_view<Side::kBack>("Back", "Shift+2"),
    side_view<Side::kLeft>("Left", "Shift+3"),
    side_view<Side::kRight>("Right", "Shift+4"),
    side_view<Side::kTop>("Top", "Shift+5"),
    side_view<Side::kBottom>("Bottom", "Shift+6"),
    side_view<Side::kThreeQuarters>("Three-quarters", "Shift+7"),
    {"Orthographic", "", "O", "No perspective: things keep their size, however far away they are.", toggle_orthographic,
     [](const Workspace& w) { return has_solid(w) && is_own(w.editor.project().camera); },
     [](const Workspace& w) { return w.editor.project().camera.orthographic; }},
    {"Z is up", "", "U", "If the model lies on its back, try this.", toggle_up_axis, has_solid,
     [](const Workspace& w) { return w.editor.project().camera.up == UpAxis::kZ; }},
    show_switch<&Showing::wipe>("Before and after", icon::kWipe, "W", "Wipe between the plain model and the painting."),
    show_switch<&Showing::gallery>("Styles", "", "G", "Show the gallery of styles."),
    show_switch<&Showing::panels>("Panels", "", "H", "Without the panels, the picture fills the window."),
    show_switch<&Showing::shortcuts>("Shortcuts", "", "F1", "List what the keys and the pointer do."),
});

constexpr auto kTimeActions = std::to_array<Action>({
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
    {"There and back", icon::kSideways, "", "Follow the keys with themselves in reverse, so that the clip loops.",
     [](Workspace& w) { w.editor.loop_keys(); },
     [](const Workspace& w) { return can_play(w) && !w.editor.project().keys.empty(); }},
    {"Record", icon::kRecord, "R", "Perform a take: your camera moves and edits become keys.", toggle_take, can_record},
});

}  // namespace

std::span<const ActionGroup> action_groups() {
  static const std::array<ActionGroup, 5> groups{{{"Files", kFileActions},
                                                  {"Editing", kEditActions},
                                                  {"View", kViewActions},
                                                  {"Time", kTimeActions},
                                                  {"By hand", tool_actions()}}};
  return groups;
}

const Action& action_named(std::string_view name) {
  for (const ActionGroup& group : action_groups()) {
    const auto action = std::ranges::find(group.actions, name, &Action::name);
    if (action != group.actions.end()) return *action;
  }
  throw Error("there is no action \"{}\"", name);
}

void run_action(Workspace& workspace, std::string_view name) {
  if (const Action& action = action_named(name); action.enabled(workspace)) action.run(workspace);
}

void run_shortcut(Workspace& workspace, std::string_view shortcut) {
  if (shortcut == "Ctrl+Y") shortcut = "Ctrl+Shift+Z";
  for (const ActionGroup& group : action_groups()) {
    const auto action = std::ranges::find(group.actions, shortcut, &Action::shortcut);
    if (action != group.actions.end()) run_action(workspace, action->name);
  }
  for (size_t view = 0; view < kViewNames.size(); ++view) {
    if (shortcut == std::to_string(view + 1)) workspace.editor.view = static_cast<View>(view);
  }
}

}  // namespace scumble
