#include "ui/key_marks.h"

#include "editor/keying.h"
#include "project/keys.h"
#include "ui/field_widget.h"

namespace scumble {

void draw_diamond(ImVec2 center, float radius, const ImVec4& color, bool is_filled) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (is_filled) {
    list.AddNgonFilled(center, radius, ImGui::GetColorU32(color), 4);
  } else {
    list.AddNgon(center, radius, ImGui::GetColorU32(color), 4, em(0.08F));
  }
}

void key_button(Project& project, const std::string& path, int frame) {
  if (!can_be_keyed(path)) return;
  const ImVec2 next = ImGui::GetCursorScreenPos();
  const ImVec2 size(em(1), ImGui::GetFrameHeight());
  const ImVec2 corner(ImGui::GetWindowPos().x + label_width() - size.x, ImGui::GetItemRectMin().y);
  ImGui::SetCursorScreenPos(corner);
  const bool is_clicked = ImGui::InvisibleButton(("##key " + path).c_str(), size);
  const bool is_keyed = project.keys.contains(path);
  const bool is_here = has_key(project, path, frame);
  ImVec4 color = is_keyed ? kAccentColor : ImGui::GetStyleColorVec4(ImGuiCol_Text);
  if (!is_keyed && !ImGui::IsItemHovered()) color.w = 0.22F;
  draw_diamond({corner.x + 0.45F * size.x, corner.y + size.y / 2}, em(0.28F), color, is_here);
  tooltip(is_here ? "Remove the key at this frame."
                  : "Set a key at this frame. From then on, each change sets one too.");
  ImGui::SetCursorScreenPos(next);
  if (is_clicked) toggle_keys(project, std::array{std::string_view(path)}, frame);
}

}  // namespace scumble
