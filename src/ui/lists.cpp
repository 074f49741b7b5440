// The lists of layers and of models.
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "project/selection.h"
#include "ui/action_widgets.h"
#include "ui/panels.h"

namespace scumble {
namespace {

float row_height() { return std::round(em(1.65F)); }

bool is_under_pointer(const Rect& row) {
  return ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(row.low, row.high);
}

// Its button leaves the ends free for switches.
Rect begin_row(const std::string& id, bool is_selected) {
  const glm::vec2 corner = ImGui::GetCursorScreenPos();
  const Rect row{corner, corner + glm::vec2(ImGui::GetContentRegionAvail().x, row_height())};
  if (is_selected || is_under_pointer(row)) {
    ImGui::GetWindowDrawList()->AddRectFilled(
        row.low, row.high, ImGui::GetColorU32(is_selected ? ImGuiCol_FrameBgHovered : ImGuiCol_FrameBg), em(0.25F));
  }
  ImGui::SetCursorScreenPos(corner + glm::vec2(row_height(), 0));
  ImGui::InvisibleButton(id.c_str(), {std::max(row.size().x - 2 * row_height(), 1.0F), row_height()},
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
  return row;
}

void end_row(const Rect& row) { ImGui::SetCursorScreenPos({row.low.x, row.high.y}); }

bool row_switch(const std::string& id, const char* icon, glm::vec2 corner, const ImVec4& color, const char* help) {
  ImGui::SetCursorScreenPos(corner);
  const bool is_clicked = ImGui::InvisibleButton(id.c_str(), glm::vec2(row_height()));
  draw_centered(icon, item_rect().center(), ImGui::IsItemHovered() && color.x < kDimColor.x ? kTextColor : color);
  tooltip(help);
  return is_clicked;
}

bool eye_switch(const std::string& id, const Rect& row, bool is_visible) {
  return row_switch("##" + id + " eye", is_visible ? icon::kEye : icon::kHidden, row.low,
                    is_visible ? kDimColor : kFaintColor, is_visible ? "Hide it." : "Show it.");
}

void draw_name(const std::string& name, const Rect& row, float left, float right, const ImVec4& color) {
  ImGui::GetWindowDrawList()->AddText(glm::round(glm::vec2(row.low.x + left, row.center().y - em(0.5F))),
                                      ImGui::GetColorU32(color),
                                      fitted_text(name, row.size().x - left - right).c_str());
}

void draw_list_heading(Workspace& workspace, const char* title, std::initializer_list<const char*> actions) {
  ImGui::AlignTextToFramePadding();
  heading(title);
  const float width = em(1.75F);
  ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - width * static_cast<float>(actions.size()));
  for (const char* action : actions) {
    action_button(workspace, action, {.width = width});
    ImGui::SameLine(0, 0);
  }
  ImGui::NewLine();
}

// Enter, or a click elsewhere, takes the name.
void draw_name_box(Workspace& workspace, Naming& naming) {
  const glm::vec2 corner = ImGui::GetCursorScreenPos();
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (std::exchange(naming.is_new, false)) ImGui::SetKeyboardFocusHere();
  ImGui::InputText("##layer name", &naming.text, ImGuiInputTextFlags_AutoSelectAll);
  end_row({corner, corner + row_height()});
  if (!ImGui::IsItemDeactivated()) return;
  if (!take_escape()) workspace.editor.rename_layer(naming.layer, naming.text);
  workspace.editor.end_step();
  workspace.layer_name.reset();
}

// For the row just drawn. The list has the last layer at the top, which is at `top` on the screen.
std::optional<size_t> dragged_to(size_t index, size_t count, float top) {
  const bool is_held = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
  const bool is_dropped = ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left);
  if ((!is_held && !is_dropped) || ImGui::GetIO().MouseDragMaxDistanceSqr[0] < em(0.4F) * em(0.4F)) return std::nullopt;
  const float pointer = ImGui::GetIO().MousePos.y;
  const float rows = std::clamp(std::floor((pointer - top) / row_height()), 0.0F, static_cast<float>(count - 1));
  const size_t target = count - 1 - static_cast<size_t>(rows);
  if (is_dropped) return target;

  const Rect window{ImGui::GetWindowPos(), glm::vec2(ImGui::GetWindowPos()) + glm::vec2(ImGui::GetWindowSize())};
  ImGui::SetScrollY(ImGui::GetScrollY() + 0.2F * (pointer - std::clamp(pointer, window.low.y, window.high.y)));
  ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);
  const float y = top + row_height() * (target < index ? rows + 1 : rows);
  if (target != index) {
    ImGui::GetForegroundDrawList()->AddLine({item_rect().low.x, y}, {item_rect().high.x, y},
                                            ImGui::GetColorU32(kAccentColor), em(0.13F));
  }
  return std::nullopt;
}

void draw_layer_face(Workspace& workspace, const Layer& layer, size_t index, const Rect& row, bool is_shown) {
  Editor& editor = workspace.editor;
  const auto flip = [&](bool Layer::* flag) {
    editor.edit([&](Project& draft) { draft.style.layers[index].*flag = !(layer.*flag); });
  };
  if (eye_switch(layer.name, row, layer.visible)) flip(&Layer::visible);
  const Rect swatch{{row.low.x + em(1.7F), row.low.y + em(0.42F)}, {row.low.x + em(3.9F), row.high.y - em(0.42F)}};
  workspace.swatches.draw(layer, swatch, is_shown ? 0.9F : 0.3F);
  if (editor.project().handwork.has(Holds::kMask, layer.name)) {
    const glm::vec2 badge(swatch.high.x - em(0.3F), row.center().y);
    ImGui::GetWindowDrawList()->AddCircleFilled(badge, em(0.55F), ImGui::GetColorU32(kDeskColor));
    draw_centered(icon::kMask, badge, kAccentColor);
  }
  const bool is_selected = index == editor.selected_layer();
  const bool offers_solo = layer.solo || is_selected || ImGui::IsMouseHoveringRect(row.low, row.high);
  const ImVec4& ink = is_shown ? kTextColor : kFaintColor;
  draw_name(layer.name, row, em(4.4F), offers_solo ? row_height() : 0, is_selected ? kAccentColor : ink);
  if (offers_solo &&
      row_switch("##" + layer.name + " solo", icon::kSolo, {row.high.x - row_height(), row.low.y},
                 layer.solo ? kAccentColor : kFaintColor, "Solo: show only the layers that have this on."))
    flip(&Layer::solo);
}

}  // namespace

void draw_layer_tools(Workspace& workspace) {
  draw_list_heading(workspace, "Layers", {"Add layer", "Duplicate layer", "Remove layer"});
  if (!ImGui::BeginPopup(kLayerKindsPopup, ImGuiWindowFlags_NoMove)) return;
  menu_items(workspace, kLayerKindsMenu);
  ImGui::EndPopup();
}

void draw_layer_list(Workspace& workspace) {
  Editor& editor = workspace.editor;
  const Style style = keyed_at(editor.project(), editor.playhead.frame()).style;
  const std::vector<const Layer*> shown = shown_layers(style);
  const float top = ImGui::GetCursorScreenPos().y;
  std::optional<std::pair<size_t, size_t>> move;
  for (size_t index = style.layers.size(); index-- > 0;) {
    const Layer& layer = style.layers[index];
    if (workspace.layer_name && workspace.layer_name->layer == index) {
      draw_name_box(workspace, *workspace.layer_name);
      continue;
    }
    const Rect row = begin_row("##" + layer.name + " row", index == editor.selected_layer());
    const std::optional<size_t> target = dragged_to(index, style.layers.size(), top);
    if (ImGui::IsItemActivated()) {
      editor.select_layer(index);
      workspace.inspector.page = InspectorPage::kLayer;
    }
    if (target) move = {index, *target};
    if (ImGui::IsItemDeactivated() && ImGui::GetIO().MouseClickedLastCount[0] == 2 &&
        ImGui::IsMouseReleased(ImGuiMouseButton_Left))
      run_action(workspace, "Rename layer");
    if (ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) ImGui::OpenPopup("layer menu");
    tooltip("Higher layers are painted later. Drag to reorder, double-click to rename, right-click for more.");
    draw_layer_face(workspace, layer, index, row, std::ranges::count(shown, &layer) > 0);
    end_row(row);
  }
  if (move) editor.move_layer(move->first, move->second);
  if (!ImGui::BeginPopup("layer menu", ImGuiWindowFlags_NoMove)) return;
  menu_items(workspace, kLayerKindsMenu);
  menu_items(workspace, kLayerMenu);
  ImGui::EndPopup();
}

float model_list_height(const Workspace& workspace) {
  const auto rows = static_cast<float>(std::clamp<size_t>(workspace.editor.project().subjects.size(), 1, 4));
  return ImGui::GetFrameHeightWithSpacing() + rows * row_height() + 2 * ImGui::GetStyle().WindowPadding.y + em(0.4F);
}

void draw_model_list(Workspace& workspace) {
  Editor& editor = workspace.editor;
  draw_list_heading(workspace, "Models", {"Add model", "Remove model"});
  const std::vector<Subject> subjects = keyed_at(editor.project(), editor.playhead.frame()).subjects;
  for (size_t index = 0; index < subjects.size(); ++index) {
    const Subject& subject = subjects[index];
    const Rect row = begin_row("##" + subject.name + " row", index == editor.selected_subject() && subjects.size() > 1);
    if (ImGui::IsItemActivated()) {
      editor.select_subject(index);
      workspace.inspector = {InspectorPage::kModel};
    }
    tooltip(subject.file.string());
    if (eye_switch(subject.name, row, subject.visible))
      editor.edit([&](Project& draft) { draft.subjects[index].visible = !subject.visible; });
    const ImVec4& ink = subject.visible ? kTextColor : kFaintColor;
    draw_name(subject.name, row, em(1.8F), 0, subject.model->is_stand_in ? kErrorColor : ink);
    end_row(row);
  }
}

}  // namespace scumble
