#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "editor/keying.h"
#include "project/fields.h"
#include "project/keys.h"
#include "ui/action_widgets.h"
#include "ui/field_widget.h"
#include "ui/key_marks.h"
#include "ui/panels.h"

namespace scumble {
namespace {

// Lays the frames out along the screen.
struct Ruler {
  ImVec2 corner;
  ImVec2 size;
  int length;

  float x_of(double frame) const { return corner.x + size.x * static_cast<float>(frame / std::max(length - 1, 1)); }
  int frame_at_pointer() const {
    const float share = (ImGui::GetIO().MousePos.x - corner.x) / size.x;
    return std::clamp(static_cast<int>(std::lround(share * static_cast<float>(length - 1))), 0, length - 1);
  }
};

void draw_ticks(const Ruler& ruler) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 end(ruler.corner.x + ruler.size.x, ruler.corner.y + ruler.size.y);
  list.AddRectFilled({ruler.corner.x - em(0.4F), ruler.corner.y}, {end.x + em(0.4F), end.y},
                     ImGui::GetColorU32(ImGuiCol_FrameBg), em(0.25F));
  int step = 1;  // 1, 2, 4, 12, 24, 48 and so on, which suit film
  while (ruler.x_of(step) - ruler.corner.x < em(3.2F) && step < ruler.length) step *= step == 4 ? 3 : 2;
  for (int frame = 0; frame < ruler.length; frame += step) {
    const float x = std::round(ruler.x_of(frame));
    list.AddLine({x, ruler.corner.y}, {x, end.y}, ImGui::GetColorU32(ImGuiCol_FrameBgActive));
    if (x + em(2) > end.x) continue;
    list.AddText(nullptr, em(0.85F), {x + em(0.25F), ruler.corner.y}, ImGui::GetColorU32(ImGuiCol_TextDisabled),
                 std::to_string(frame).c_str());
  }
}

void draw_key_menu(Editor& editor, double seconds) {
  if (!ImGui::BeginPopup("key menu", ImGuiWindowFlags_NoMove)) return;
  const auto first = std::ranges::find_if(editor.project().keys,
                                          [&](const auto& entry) { return entry.second.key_at(seconds) != nullptr; });
  ImGui::TextDisabled("On to the next key");
  constexpr std::array kCaptions{"Smooth", "Linear", "Ease in", "Ease out", "Ease in and out", "Hold"};
  const bool is_there = first != editor.project().keys.end();
  const Ease present = is_there ? first->second.key_at(seconds)->ease : Ease::kSmooth;
  for (size_t i = 0; i < kCaptions.size(); ++i) {
    const auto ease = static_cast<Ease>(i);
    if (ImGui::MenuItem(kCaptions[i], nullptr, ease == present))
      editor.edit([&](Project& project) { ease_keys(project, seconds, ease); });
  }
  ImGui::Separator();
  if (ImGui::MenuItem("Remove")) editor.edit([&](Project& project) { remove_keys(project, seconds); });
  if (ImGui::MenuItem("Remove all keys")) editor.edit([](Project& project) { project.keys.clear(); });
  ImGui::EndPopup();
}

std::string key_help(const Project& project, double seconds) {
  std::string text;
  for (const auto& [path, curve] : project.keys) {
    if (curve.key_at(seconds) != nullptr) text += path + "\n";
  }
  return text + "\nDrag to move, right-click for easing or to remove.";
}

// A press on a key drags it, and a press anywhere else scrubs.
void draw_ruler(Editor& editor, TimelineState& state) {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const ImVec2 start = ImGui::GetCursorScreenPos();
  if (room.x < em(2) || room.y < 1) return;
  const Ruler ruler{{start.x + em(0.4F), start.y},
                    {room.x - em(0.8F), room.y},
                    std::max(editor.length(), editor.playhead.frame() + 1)};
  const double fps = editor.project().output.fps;
  const float key_y = ruler.corner.y + ruler.size.y - em(0.5F);
  ImGui::InvisibleButton("ruler", room);
  draw_ticks(ruler);

  const ImVec2 pointer = ImGui::GetIO().MousePos;
  std::optional<double> pointed;
  for (const double seconds : key_times(editor.project().keys)) {
    const float x = ruler.x_of(std::min<double>(seconds * fps, ruler.length - 1));
    draw_diamond({x, key_y}, em(0.34F), kAccentColor, true);
    if (ImGui::IsItemHovered() && std::abs(pointer.x - x) < em(0.4F) && std::abs(pointer.y - key_y) < em(0.5F))
      pointed = seconds;
  }
  if (pointed && !ImGui::IsItemActive()) tooltip(key_help(editor.project(), *pointed));
  if (ImGui::IsItemActivated()) state.dragged_key = pointed;
  const bool drags_key = state.dragged_key && ImGui::GetIO().MouseDragMaxDistanceSqr[0] > em(0.3F) * em(0.3F);
  if (ImGui::IsItemActive()) {
    editor.playhead.pause();
    const bool stays_on_key = state.dragged_key && !drags_key;
    editor.playhead.go_to(stays_on_key ? static_cast<int>(std::lround(*state.dragged_key * fps))
                                       : ruler.frame_at_pointer());
    if (drags_key) draw_diamond({ruler.x_of(editor.playhead.frame()), key_y}, em(0.42F), kAccentColor, false);
  }
  // Only on release, or it would replace each key that it passes.
  if (ImGui::IsItemDeactivated() && drags_key) {
    const size_t moments = key_times(editor.project().keys).size();
    editor.edit([&](Project& project) { move_keys(project, *state.dragged_key, editor.playhead.frame() / fps); });
    if (key_times(editor.project().keys).size() < moments)
      editor.tell("Those keys have replaced any of the same parameters that were there", Message::Kind::kWarning);
  }
  if (pointed && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
    state.menu_key = *pointed;
    ImGui::OpenPopup("key menu");
  }
  draw_key_menu(editor, state.menu_key);

  const float x = std::round(ruler.x_of(editor.playhead.frame()));
  ImGui::GetWindowDrawList()->AddRectFilled(
      {x - em(0.07F), ruler.corner.y}, {x + em(0.07F), ruler.corner.y + ruler.size.y},
      ImGui::GetColorU32(editor.take() != nullptr ? kErrorColor : ImGui::GetStyleColorVec4(ImGuiCol_Text)));
}

void draw_length(Editor& editor) {
  const std::string format = fmt::format("{} / %d", editor.playhead.frame());
  int length = editor.length();
  ImGui::SetNextItemWidth(em(5.5F));
  const bool is_changed =
      ImGui::DragInt("##length", &length, 0.3F, 1, kMostFrames, format.c_str(), ImGuiSliderFlags_AlwaysClamp);
  const bool is_reset = ImGui::IsItemClicked(ImGuiMouseButton_Right);
  tooltip(
      "This frame, counted from 0, and the clip's length. Drag or click to change the length; right-click to "
      "fit it to the animation and the keys.");
  if (!is_changed && !is_reset) return;
  editor.edit([&](Project& project) {
    project.output.frames = 0;
    project.output.seconds = is_reset ? 0 : std::min(static_cast<float>(length) / project.output.fps, kMostSeconds);
  });
}

// The selected model's clip and speed, and the hold.
void draw_playing_fields(Workspace& workspace) {
  Editor& editor = workspace.editor;
  editor.edit([&](Project& project) {
    const auto draw = [&](const std::vector<Field>& fields, const std::string& path, const char* label, float width) {
      const Field& field = find_field(fields, path);
      ImGui::SameLine(0, em(1));
      if (!field.applies || ImGui::GetContentRegionAvail().x < em(width + 2.6F)) return;
      ImGui::TextDisabled("%s", label);
      ImGui::SameLine();
      ImGui::SetNextItemWidth(em(width));
      value_widget(workspace, field, project);
      tooltip(std::string(field.info->help));
    };
    Subject& subject = project.subjects[editor.selected_subject()];
    const std::vector<Field> fields = subject_group(subject).fields;
    draw(fields, subject_path(subject) + ".clip", "Clip", 8);
    draw(fields, subject_path(subject) + ".speed", "Speed", 4);
    draw(hold_group(project).fields, "hold.pose", "Hold", 4.8F);
  });
  ImGui::NewLine();
}

}  // namespace

void draw_timeline(Workspace& workspace) {
  Editor& editor = workspace.editor;
  for (const char* action : {"First frame", "Previous frame", "Play", "Next frame", "Loop"}) {
    action_button(workspace, action, {.width = em(1.8F)});
    ImGui::SameLine(0, em(0.2F));
  }
  draw_length(editor);
  ImGui::SameLine(0, em(1));
  action_button(workspace, "Key camera", {.is_named = true});
  if (!editor.project().keys.empty()) {
    ImGui::SameLine(0, em(0.2F));
    action_button(workspace, "There and back", {.is_named = ImGui::GetWindowWidth() > em(52)});
  }
  ImGui::BeginDisabled(editor.take() != nullptr);
  if (!editor.project().subjects.empty()) draw_playing_fields(workspace);
  ImGui::SetCursorPosY(ImGui::GetStyle().WindowPadding.y + ImGui::GetFrameHeightWithSpacing());
  draw_ruler(editor, workspace.timeline);
  ImGui::EndDisabled();
}

}  // namespace scumble
