#include "ui/viewer.h"

#include <fmt/core.h>

#include <utility>

#include "ui/actions.h"
#include "ui/panels.h"
#include "ui/theme.h"

namespace scumble {
namespace {

constexpr glm::ivec2 kFirstSize{1500, 900};

template <class Draw>
void panel(const char* name, ImVec2 corner, ImVec2 size, ImGuiWindowFlags flags, Draw draw) {
  ImGui::SetNextWindowPos(corner);
  ImGui::SetNextWindowSize(size);
  flags |= ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
           ImGuiWindowFlags_NoBringToFrontOnFocus;
  if (ImGui::Begin(name, nullptr, flags)) draw();
  ImGui::End();
}

std::string title_of(const Editor& editor) {
  const std::string name = editor.namesake().filename();
  return name.empty() ? "Scumble" : fmt::format("{}{} - Scumble", name, editor.has_unsaved_edits() ? " *" : "");
}

}  // namespace

Viewer::Viewer(Document document) : window_(kFirstSize), workspace_(std::move(document)) {}

bool Viewer::is_busy() const {
  const Workspace& work = workspace_;
  return work.editor.is_animated() || work.editor.is_opening() || work.exporter.job() != nullptr ||
         viewport_.is_unfinished() || !window_.keyboard.empty() || ImGui::IsAnyMouseDown();
}

void Viewer::wait_for_work(double patience) {
  constexpr double kFramePeriod = 1.0 / 120;  // in case the driver does not wait for the screen
  // ImGui shows some results of an event only in later frames, and fades others in.
  const bool settling = ++frames_since_activity_ <= 3 || since_activity_.seconds() < 0.25;
  bool active = is_busy();
  if (active || settling) {
    active = Window::wait_for_events(kFramePeriod - since_last_frame_.seconds()) || active;
  } else {
    active = Window::wait_for_events(patience);
    since_last_frame_.restart();
  }
  if (active) {
    frames_since_activity_ = 0;
    since_activity_.restart();
  }
}

void Viewer::draw_panels() {
  constexpr ImGuiWindowFlags kFixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
  const ImVec2 all = ImGui::GetIO().DisplaySize;
  const float bar = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y;
  const float side = em(25.3F);
  const float timeline = bar + em(2.3F);
  panel("Toolbar", {0, 0}, {all.x, bar}, kFixed, [&] { draw_toolbar(workspace_); });
  panel("Inspector", {all.x - side, bar}, {side, all.y - bar}, 0, [&] { draw_inspector(workspace_); });
  panel("Viewport", {0, bar}, {all.x - side, all.y - 2 * bar - timeline}, kFixed | ImGuiWindowFlags_NoBackground,
        [&] { viewport_.draw(editor()); });
  panel("Timeline", {0, all.y - bar - timeline}, {all.x - side, timeline}, kFixed, [&] { draw_timeline(workspace_); });
  panel("Status", {0, all.y - bar}, {all.x - side, bar}, kFixed, [&] { draw_status_bar(workspace_); });
  workspace_.dialog.draw();
  draw_question(workspace_);
}

bool Viewer::run_frame(double patience) {
  wait_for_work(patience);
  editor().tick(since_last_frame_.seconds());
  since_last_frame_.restart();
  if (!window_.dropped_files.empty()) open_paths(workspace_, std::exchange(window_.dropped_files, {}));
  if (window_.take_close_request()) quit(workspace_);

  for (const std::string& shortcut : gui_.begin_frame()) run_shortcut(workspace_, shortcut);
  draw_panels();
  if (!ImGui::IsAnyItemActive()) editor().end_step();  // so that one drag is one step of undo
  window_.set_title(title_of(editor()));
  workspace_.exporter.tick();
  window_.wait_for_screen(workspace_.exporter.job() == nullptr);
  gui_.end_frame();
  return !workspace_.quitting;
}

}  // namespace scumble
