#include "ui/viewer.h"

#include <fmt/core.h>

#include <utility>

#include "editor/recent_files.h"
#include "ui/actions.h"
#include "ui/file_actions.h"
#include "ui/pace.h"
#include "ui/panels.h"

namespace scumble {
namespace {

constexpr glm::ivec2 kFirstSize{1600, 940};
constexpr glm::ivec2 kLeastSize{960, 540};
constexpr ImGuiWindowFlags kFixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

// Each takes a strip off one side of the room.
Rect take_top(Rect& room, float height) {
  const float top = std::exchange(room.low.y, room.low.y + std::round(height));
  return {{room.low.x, top}, {room.high.x, room.low.y}};
}
Rect take_bottom(Rect& room, float height) {
  const float bottom = std::exchange(room.high.y, room.high.y - std::round(height));
  return {{room.low.x, room.high.y}, {room.high.x, bottom}};
}
Rect take_left(Rect& room, float width) {
  const float left = std::exchange(room.low.x, room.low.x + std::round(width));
  return {{left, room.low.y}, {room.low.x, room.high.y}};
}
Rect take_right(Rect& room, float width) {
  const float right = std::exchange(room.high.x, room.high.x - std::round(width));
  return {{room.high.x, room.low.y}, {right, room.high.y}};
}

template <class Draw>
void panel(Workspace& workspace, const char* name, const Rect& place, ImGuiWindowFlags flags, Draw draw,
           float rise = 1) {
  if (place.size().x < 1 || place.size().y < 1) return;
  ImGui::SetNextWindowPos(place.low);
  ImGui::SetNextWindowSize(place.size());
  const ImVec2 padding = ImGui::GetStyle().WindowPadding;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding.x, std::round(rise * padding.y)});
  const bool is_shown =
      ImGui::Begin(name, nullptr,
                   flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                       ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar();
  if (is_shown) {
    // An edit would be lost with the project, once the one that is opening takes its place.
    ImGui::BeginDisabled(workspace.editor.has_task(TaskKind::kReplaces) && std::string_view(name) != "Status");
    draw(workspace);
    ImGui::EndDisabled();
  }
  ImGui::End();
}

// The panels round the picture. What is left of the room is the picture's.
void draw_side_panels(Workspace& workspace, Rect& room, float bar) {
  Rect right = take_right(room, em(22.5F));
  take_right(room, 1);
  panel(workspace, "Essentials", take_top(right, essentials_height()), kFixed, draw_essentials);
  panel(workspace, "Inspector", right, 0, draw_inspector, 0.25F);
  Rect left = take_left(room, em(13));
  take_left(room, 1);
  panel(workspace, "Layer tools", take_top(left, bar - em(0.3F)), kFixed, draw_layer_tools);
  panel(workspace, "Models", take_bottom(left, model_list_height(workspace)), 0, draw_model_list);
  take_bottom(left, 1);
  panel(workspace, "Layers", left, 0, draw_layer_list, 0);
  panel(workspace, "Timeline", take_bottom(room, bar + em(2.3F)), kFixed, draw_timeline);
  take_bottom(room, 1);
  const float gallery = room.size().y > em(40) ? em(7.6F) : em(6.7F);
  if (workspace.shows.gallery) {
    Rect strip = take_bottom(room, gallery);
    panel(workspace, "Style saver", take_right(strip, em(5)), kFixed, draw_style_saver);
    panel(workspace, "Styles", strip, ImGuiWindowFlags_HorizontalScrollbar | ImGuiWindowFlags_NoScrollWithMouse,
          draw_gallery);
  }
}

std::string title_of(const Editor& editor) {
  const std::string name = editor.namesake().filename();
  return name.empty() ? "Scumble" : fmt::format("{}{} - Scumble", name, editor.has_unsaved_edits() ? " *" : "");
}

}  // namespace

Viewer::Viewer(Document document) : window_(kFirstSize, kLeastSize), workspace_(std::move(document), window_) {
  ask_for_frame(0);
}

void Viewer::wait_for_work(double patience) {
  constexpr double kFramePeriod = 1.0 / 120;  // in case the driver does not wait for the screen
  // While a picture is being painted, it is its arrival that brings the next frame.
  const bool is_moving = editor().is_animated() && !workspace_.preview.is_painting() && !window_.is_minimised();
  if (is_moving || frames_to_settle_ > 0 || !window_.keyboard.empty()) ask_for_frame(0);
  if (editor().is_opening() && !editor().holds_tasks) ask_for_frame(0.05);
  const double soonest = kFramePeriod - since_last_frame_.seconds();
  const bool was_animated = editor().is_animated();
  Window::wait_for_events(std::min(patience, std::max(std::exchange(seconds_to_next_frame, 3600), soonest)));
  if (!was_animated) since_last_frame_.restart();
}

void Viewer::draw_panels() {
  Workspace& work = workspace_;
  Rect room{{0, 0}, ImGui::GetIO().DisplaySize};
  const float bar = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y;
  draw_dialogs(work);
  panel(work, "Toolbar", take_top(room, bar), kFixed, draw_toolbar);
  take_top(room, 1);
  const Rect status = take_bottom(room, bar - ImGui::GetStyle().WindowPadding.y);
  take_bottom(room, 1);
  if (work.shows.panels) draw_side_panels(work, room, bar);
  panel(work, "Missing files", take_top(room, missing_files_height(work)), 0, draw_missing_files);
  panel(work, "View bar", take_top(room, bar - em(0.3F)), kFixed | ImGuiWindowFlags_NoBackground, draw_view_bar);
  // After all that may edit, so that the picture answers in the same frame.
  const auto draw_viewport = [&](Workspace& /*same*/) { viewport_.draw(work); };
  if (!window_.is_minimised())
    panel(work, "Viewport", room, kFixed | ImGuiWindowFlags_NoBackground, draw_viewport, 0.25F);
  panel(work, "Status", status, kFixed, draw_status_bar, 0.5F);
}

// Keeps what the window knows of the project up to date.
void Viewer::follow_project() {
  window_.set_title(title_of(editor()));
  std::vector<MissingFile> missing = missing_files(editor().project());
  if (missing != workspace_.missing) {
    workspace_.missing = std::move(missing);
    workspace_.shows.missing_files = true;
    ask_for_frame(0);
  }
  const std::filesystem::path namesake = editor().namesake();
  const bool is_another = std::exchange(namesake_, namesake) != namesake;
  if (const Style& style = editor().project().style;
      is_another || style.description != workspace_.opened_style.description) {
    workspace_.opened_style = style;
    workspace_.opened_style.overall = {};
  }
  std::vector<Layer>& first_seen = workspace_.opened_style.layers;
  for (const Layer& layer : editor().project().style.layers) {
    if (std::ranges::count(first_seen, layer.name, &Layer::name) == 0) first_seen.push_back(layer);
  }
  if (!is_another || namesake.empty() || editor().shows_example) return;
  remember_file(namesake);
  if (!editor().file().empty()) workspace_.dialog.save_in(std::filesystem::absolute(namesake).parent_path());
}

void Viewer::run_background_jobs() {
  Workspace& work = workspace_;
  const bool is_mid_edit = ImGui::IsAnyItemActive() && ImGui::IsAnyMouseDown();
  work.autosave.tick(editor(), is_mid_edit);
  ask_for_frame(work.autosave.due_in().value_or(3600));
  const bool has_picture =
      work.preview.shown().picture.id() != 0 && (editor().is_animated() || work.preview.is_finished());
  const bool has_time = has_picture && !is_mid_edit && !editor().is_opening() && work.exporter.job() == nullptr;
  if (!is_mid_edit && !window_.is_minimised())
    work.shelf.update(editor().project(), has_time && work.shows.gallery && work.shows.panels);
}

// All that has come about since the last frame, other than by the pointer and the keys.
void Viewer::take_in_news() {
  if (!window_.dropped_files.empty()) workspace_.dialog.give_up_opening();
  editor().holds_tasks = has_dialog(workspace_);
  if (!editor().holds_tasks && (editor().is_opening() || !window_.dropped_files.empty())) {
    Gui::leave_text_box();
    workspace_.layer_name.reset();
  }
  editor().tick(since_last_frame_.seconds());
  since_last_frame_.restart();
  workspace_.exporter.tick();
  workspace_.preview.tick(editor());
  reloader_.tick(editor());
  if (!window_.dropped_files.empty() && !editor().holds_tasks)
    open_paths(workspace_, std::exchange(window_.dropped_files, {}));
  if (window_.take_close_request()) quit(workspace_);
}

bool Viewer::run_frame(double patience) {
  wait_for_work(patience);
  take_in_news();
  const std::vector<std::string> shortcuts = gui_.begin_frame();
  if (gui_.has_changed_hands()) editor().end_step();
  for (const std::string& shortcut : shortcuts) {
    if (shortcut == "Ctrl+Q" || !editor().has_task(TaskKind::kReplaces)) run_shortcut(workspace_, shortcut);
  }
  // ImGui shows some results of an event only in later frames.
  frames_to_settle_ = gui_.had_input() ? 2 : std::max(frames_to_settle_ - 1, 0);
  draw_panels();
  if (!ImGui::IsAnyItemActive()) editor().end_step();  // so that one drag is one step of undo
  follow_project();
  gui_.end_frame();
  run_background_jobs();
  if (workspace_.quitting) workspace_.autosave.close();
  return !workspace_.quitting;
}

}  // namespace scumble
