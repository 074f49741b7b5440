#include <fmt/core.h>

#include "ui/panels.h"
#include "ui/theme.h"

namespace scumble {
namespace {

void draw_progress(Exporter& exporter) {
  const ClipJob& job = *exporter.job();
  const int written = job.frames_written();
  const int total = job.plan().frame_count;
  const std::string label = fmt::format("{}: frame {} of {}{}{}", job.plan().output.path().filename().string(), written,
                                        total, job.time_left().empty() ? "" : ", ", job.time_left());
  ImGui::ProgressBar(static_cast<float>(job.share_done()), {em(20), 0}, "");
  ImGui::SameLine();
  if (ImGui::Button("Cancel")) exporter.cancel();
  ImGui::SameLine();
  ImGui::TextUnformatted(label.c_str());
}

void draw_message(const Message& message) {
  ImVec4 color = ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled);
  if (message.kind == Message::Kind::kWarning) color = kAccentColor;
  if (message.kind == Message::Kind::kError) color = kErrorColor;
  ImGui::AlignTextToFramePadding();
  ImGui::TextColored(color, "%s", message.text.c_str());
  tooltip(message.text);
}

}  // namespace

void draw_status_bar(Workspace& workspace) {
  const Message& message = workspace.editor.message();
  if (workspace.exporter.job() != nullptr) {
    draw_progress(workspace.exporter);
    if (message.kind != Message::Kind::kError) return;
    ImGui::SameLine();
  }
  draw_message(message);
}

}  // namespace scumble
