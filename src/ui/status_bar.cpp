// The status line, and the notice of missing files.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "ui/file_actions.h"
#include "ui/pace.h"
#include "ui/panels.h"

namespace scumble {
namespace {

constexpr size_t kMostMissingShown = 3;

// Without a share, a block runs to and fro. Says whether the user cancelled.
bool draw_progress(const char* id, const std::string& text, std::optional<float> share) {
  ask_for_frame(kProgressPeriod);
  ImGui::Dummy({em(8), ImGui::GetFrameHeight()});
  const Rect room = item_rect();
  const auto draw_part = [&](float from, float to, ImU32 color) {
    ImGui::GetWindowDrawList()->AddRectFilled({std::lerp(room.low.x, room.high.x, from), room.center().y - em(0.2F)},
                                              {std::lerp(room.low.x, room.high.x, to), room.center().y + em(0.2F)},
                                              color, em(0.2F));
  };
  const auto sway = static_cast<float>(0.375 + 0.375 * std::sin(1.5 * ImGui::GetTime()));
  draw_part(0, 1, ImGui::GetColorU32(ImGuiCol_FrameBgHovered));
  draw_part(share ? 0 : sway, share ? std::max(*share, 0.04F) : sway + 0.25F, ImGui::GetColorU32(kAccentColor));
  ImGui::SameLine();
  const bool is_cancelled = id != nullptr && button(fmt::format("Cancel###cancel {}", id));
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(text.c_str());
  ImGui::SameLine(0, em(1.5F));
  return is_cancelled;
}

void draw_export(Exporter& exporter) {
  const ClipPlan& plan = *exporter.job();
  const ExportProgress progress = exporter.progress();
  std::string text = fmt::format("Writing {}", plan.output.path().filename().string());
  if (plan.frame_count > 1) text += fmt::format(": frame {} of {}", progress.frames_written, plan.frame_count);
  if (!progress.time_left.empty()) text += ", " + progress.time_left;
  if (draw_progress("export", exporter.is_cancelled() ? "Cancelling…" : text, static_cast<float>(progress.share)))
    exporter.cancel();
}

void draw_painting(Workspace& workspace) {
  Preview& preview = workspace.preview;
  const float share = preview.shown().share_placed;
  if (share >= 1) {
    draw_progress(nullptr, "Painting…", std::nullopt);
  } else if (draw_progress("strokes", "Placing strokes…", share)) {
    preview.stop();
    workspace.editor.playhead.pause();
    workspace.editor.tell("Some strokes are left out until the next change. Undo takes back the last edit",
                          Message::Kind::kWarning);
  }
}

void draw_message(const Message& message) {
  ImVec4 color = kDimColor;
  if (message.kind == Message::Kind::kWarning) color = kAccentColor;
  if (message.kind == Message::Kind::kError) color = kErrorColor;
  ImGui::AlignTextToFramePadding();
  ImGui::TextColored(color, "%s", fitted_text(message.text, ImGui::GetContentRegionAvail().x).c_str());
  tooltip(message.text);
}

}  // namespace

void draw_status_bar(Workspace& workspace) {
  constexpr double kNoticeable = 0.6;  // seconds
  Editor& editor = workspace.editor;
  const std::optional<Task> task = editor.task();
  const bool is_exporting = workspace.exporter.job() != nullptr;
  if (is_exporting) draw_export(workspace.exporter);
  if (task && draw_progress("task", task->title, task->share)) editor.cancel_task();
  if (!task && !is_exporting && workspace.preview.is_painting() && workspace.preview.seconds_unfinished() > kNoticeable)
    draw_painting(workspace);
  if (!task || editor.message().kind == Message::Kind::kError) draw_message(editor.message());
}

float missing_files_height(const Workspace& workspace) {
  if (!workspace.shows.missing_files || workspace.missing.empty()) return 0;
  const auto rows = static_cast<float>(std::min(workspace.missing.size(), kMostMissingShown));
  return rows * ImGui::GetFrameHeightWithSpacing() + 2 * ImGui::GetStyle().WindowPadding.y -
         ImGui::GetStyle().ItemSpacing.y;
}

void draw_missing_files(Workspace& workspace) {
  for (size_t i = 0; i < workspace.missing.size(); ++i) {
    const MissingFile& missing = workspace.missing[i];
    const std::string text = fmt::format("{} is missing: {}", missing.path.filename().string(), missing.user);
    ImGui::AlignTextToFramePadding();
    ImGui::TextColored(kAccentColor, "%s", icon::kWarning);
    ImGui::SameLine();
    ImGui::TextUnformatted(fitted_text(text, ImGui::GetContentRegionAvail().x - em(8)).c_str());
    tooltip(fmt::format("It should be at {}. Saving keeps its name and settings.", missing.path.string()));
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - em(7.2F));
    if (button(fmt::format("Relink…##{}", i), Tone::kUsual, false, {em(5), 0})) ask_to_relink(workspace, missing);
    if (i > 0) continue;
    ImGui::SameLine();
    if (button(icon::kClose + std::string("###close"), Tone::kQuiet)) workspace.shows.missing_files = false;
    tooltip("Hide this list. The File menu brings it back.");
  }
}

}  // namespace scumble
