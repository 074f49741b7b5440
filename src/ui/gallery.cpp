// The strip of styles.
#include <algorithm>

#include "ui/actions.h"
#include "ui/file_actions.h"
#include "ui/panels.h"
#include "ui/widgets.h"

namespace scumble {
namespace {

void draw_large(const StyleShelf::Entry& entry) {
  const glm::vec2 size = em(1) / kFontPixels * glm::vec2(StyleShelf::kPictureSize);
  const float half = size.x / 2 + em(1);
  ImGui::SetNextWindowPos({std::max(item_rect().center().x, half), ImGui::GetWindowPos().y - em(0.3F)},
                          ImGuiCond_Always, {0.5F, 1});
  ImGui::BeginTooltip();
  if (entry.picture.id() != 0) ImGui::Image(texture_id(entry.picture), size);
  ImGui::PushTextWrapPos(size.x);
  heading(caption(entry.name));
  if (entry.style) ImGui::TextUnformatted(entry.style->description.c_str());
  if (entry.is_users) ImGui::TextDisabled("Right-click to delete it.");
  if (!entry.problem.empty()) ImGui::TextColored(kErrorColor, "%s", entry.problem.c_str());
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

// Leaves the picture's place blank, and returns it.
Rect draw_card(const std::string& label, bool is_current) {
  const Rect all = item_rect();
  const Rect picture{all.low, {all.high.x, all.high.y - em(1.3F)}};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(picture.low, picture.high, ImGui::GetColorU32(ImGuiCol_FrameBg), em(0.25F));
  if (is_current || ImGui::IsItemHovered()) {
    list.AddRect(picture.low - em(0.12F), picture.high + em(0.12F),
                 ImGui::GetColorU32(is_current ? kAccentColor : kDimColor), em(0.35F), 0, em(0.12F));
  }
  draw_centered(fitted_text(label, all.size().x + em(0.3F)), {all.center().x, all.high.y - em(0.5F)},
                is_current ? kAccentColor : kTextColor);
  return picture;
}

float card_height() {
  const ImGuiStyle& look = ImGui::GetStyle();
  return std::round(ImGui::GetWindowHeight() - look.WindowPadding.y - look.ScrollbarSize - em(0.2F));
}

// The mouse's wheel moves the strip sideways.
void scroll_by_wheel() {
  if (const float wheel = ImGui::GetIO().MouseWheel; wheel != 0 && ImGui::IsWindowHovered() && !ImGui::GetIO().KeyShift)
    ImGui::SetScrollX(ImGui::GetScrollX() - em(6) * wheel);
}

}  // namespace

void draw_gallery(Workspace& workspace) {
  const StyleShelf::Entry* current = workspace.shelf.origin_of(workspace.editor.project().style);
  const float height = card_height();
  const glm::vec2 size(std::round((height - em(1.3F)) * 4 / 3), height);
  // Once for each new choice, so that the strip can still be scrolled away from it.
  const int chosen = current != nullptr ? static_cast<int>(current - workspace.shelf.entries().data()) : -1;
  const bool reveals =
      std::exchange(*ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("chosen"), -1), chosen) != chosen;
  workspace.shelf.is_looked_at = ImGui::IsWindowHovered();
  scroll_by_wheel();
  for (const StyleShelf::Entry& entry : workspace.shelf.entries()) {
    if (ImGui::InvisibleButton(("##style " + entry.name).c_str(), size)) workspace.editor.apply_style(entry.name);
    if (entry.is_users && ImGui::IsItemClicked(ImGuiMouseButton_Right)) ask_to_remove_style(workspace, entry.name);
    const float left = item_rect().low.x - ImGui::GetWindowPos().x;
    if (reveals && &entry == current && (left < 0 || left + size.x > ImGui::GetWindowWidth())) ImGui::SetScrollHereX();
    const Rect picture = draw_card(entry.is_users ? entry.name : caption(entry.name), &entry == current);
    if (entry.picture.id() != 0) {
      ImGui::GetWindowDrawList()->AddImageRounded(texture_id(entry.picture), picture.low, picture.high, {0, 0}, {1, 1},
                                                  IM_COL32_WHITE, em(0.25F));
    } else {
      draw_centered(entry.problem.empty() ? icon::kBrush : icon::kWarning, picture.center(), kFaintColor);
    }
    if (is_pointed_at(entry.name)) draw_large(entry);
    ImGui::SameLine(0, em(0.5F));
  }
}

void draw_style_saver(Workspace& workspace) {
  const Action& save = action_named("Save my style");
  if (ImGui::InvisibleButton("##save style", {ImGui::GetContentRegionAvail().x, card_height()})) save.run(workspace);
  draw_centered(icon::kAdd, draw_card("My style", false).center(), kDimColor);
  tooltip(save.help);
}

}  // namespace scumble
