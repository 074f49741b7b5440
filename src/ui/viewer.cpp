#include "ui/viewer.h"

#include <fmt/core.h>

#include <utility>

#include "core/embedded.h"
#include "core/text.h"
#include "editor/recent_files.h"
#include "geometry/proxies.h"
#include "io/image_file.h"
#include "project/relief.h"
#include "ui/actions.h"
#include "ui/file_actions.h"
#include "ui/layout.h"
#include "ui/pace.h"
#include "ui/panels.h"
#include "ui/slots.h"

namespace scumble {
namespace {

constexpr glm::ivec2 kFirstSize{1600, 940};
constexpr glm::ivec2 kLeastSize{960, 540};

std::string title_of(const Editor& editor) {
  const std::string name = as_text(editor.namesake().filename().string());
  return name.empty() ? "Scumble" : fmt::format("{}{} - Scumble", name, editor.has_unsaved_edits() ? " *" : "");
}

}  // namespace

Viewer::Viewer(Document document) : window_(kFirstSize, kLeastSize), workspace_(std::move(document), window_) {
  window_.set_icon(decode_image(find_embedded("desktop/scumble.png").value_or(""), "the icon"));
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
  window_.wait_for_events(std::min(patience, std::max(std::exchange(seconds_to_next_frame, 3600), soonest)));
  if (!was_animated) since_last_frame_.restart();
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
  const bool is_relief_now = has_relief(editor().project());
  if (is_relief_now && !std::exchange(showed_relief_, true)) workspace_.inspector.page = InspectorPage::kModel;
  showed_relief_ = is_relief_now;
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
  if (!is_another || namesake.empty() || editor().shows_example || names_a_proxy(namesake)) return;
  if (!is_relief_now || !editor().file().empty()) remember_file(namesake);
  if (!editor().file().empty()) workspace_.dialog.save_in(std::filesystem::absolute(namesake).parent_path());
}

void Viewer::run_background_jobs() {
  Workspace& work = workspace_;
  const bool is_mid_edit = ImGui::IsAnyItemActive() && ImGui::IsAnyMouseDown();
  work.autosave.tick(editor(), is_mid_edit);
  ask_for_frame(work.autosave.due_in().value_or(3600));
  const bool has_picture = work.preview.picture().id() != 0 && (editor().is_animated() || work.preview.is_finished());
  const bool has_time = has_picture && !is_mid_edit && !editor().is_opening() && work.exporter.job() == nullptr;
  if (!is_mid_edit && !window_.is_minimised())
    work.shelf.update(editor().project(), has_time && work.shows.gallery && work.shows.panels);
}

// All that has come about since the last frame, other than by the pointer and the keys.
void Viewer::take_in_news() {
  if (!window_.dropped_files.empty()) workspace_.dialog.give_up_opening();
  workspace_.pointer_events = window_.pointer.take();
  editor().holds_tasks = has_dialog(workspace_) || editor().gesture() != nullptr;
  const bool will_change = editor().has_task(TaskKind::kEdits) || editor().has_task(TaskKind::kReplaces);
  if (!editor().holds_tasks && (will_change || !window_.dropped_files.empty())) {
    Gui::leave_text_box();
    workspace_.layer_name.reset();
  }
  editor().tick(since_last_frame_.seconds());
  since_last_frame_.restart();
  workspace_.exporter.tick();
  workspace_.preview.tick(editor());
  if (editor().gesture() == nullptr) reloader_.tick(editor());
  if (!window_.dropped_files.empty() && !editor().holds_tasks) {
    const std::vector<std::filesystem::path> files = std::exchange(window_.dropped_files, {});
    if (!drop_on_slot(workspace_, std::exchange(window_.drop_place, glm::vec2(-1)), files))
      open_paths(workspace_, files);
  }
  workspace_.drop_slots.clear();
  if (!window_.take_close_request()) return;
  editor().end_stroke();
  quit(workspace_);
}

bool Viewer::run_frame(double patience) {
  wait_for_work(patience);
  take_in_news();
  const std::vector<std::string> shortcuts = gui_.begin_frame();
  if (gui_.has_changed_hands()) editor().end_step();
  for (const std::string& shortcut : shortcuts) {
    if (shortcut != "[" && shortcut != "]") editor().end_stroke();
    if (shortcut == "Ctrl+Q" || !editor().has_task(TaskKind::kReplaces)) run_shortcut(workspace_, shortcut);
  }
  // ImGui shows some results of an event only in later frames.
  frames_to_settle_ = gui_.had_input() ? 2 : std::max(frames_to_settle_ - 1, 0);
  draw_window(workspace_, window_.is_minimised() ? nullptr : &viewport_);
  if (!ImGui::IsAnyItemActive()) editor().end_step();  // so that one drag is one step of undo
  follow_project();
  gui_.end_frame();
  run_background_jobs();
  if (workspace_.quitting) workspace_.autosave.close();
  return !workspace_.quitting;
}

}  // namespace scumble
