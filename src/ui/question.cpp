#include "ui/panels.h"
#include "ui/theme.h"

namespace scumble {

void draw_question(Workspace& workspace) {
  constexpr const char* kTitle = "Unsaved work";
  if (!workspace.question) return;
  const Question question = *workspace.question;
  if (!ImGui::IsPopupOpen(kTitle)) ImGui::OpenPopup(kTitle);
  ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
  if (!ImGui::BeginPopupModal(kTitle, nullptr, ImGuiWindowFlags_AlwaysAutoResize)) return;

  ImGui::TextUnformatted(question.text.c_str());
  ImGui::Spacing();
  const ImVec2 size(em(6.5F), 0);
  const bool cancel = ImGui::Button("Cancel", size) || escape_pressed();
  ImGui::SameLine();
  const bool discard = ImGui::Button("Discard", size);
  ImGui::SameLine();
  const bool save = question.save_first && ImGui::Button("Save", size);
  if (cancel || discard || save) {
    workspace.question.reset();
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
  if (discard) question.go_ahead();
  if (save) question.save_first();
}

}  // namespace scumble
