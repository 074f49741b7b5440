#include "ui/slots.h"

#include <glm/gtx/component_wise.hpp>

#include "io/image_file.h"
#include "io/relief_files.h"
#include "project/fields.h"
#include "project/paintings.h"
#include "project/relief.h"
#include "ui/picture_widget.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

constexpr int kSlotColumns = 3;
constexpr const char* kDraggedPainting = "painting";

struct Slot {
  DropSlot target;
  std::string label;
  std::string help;
  const char* stand_in;  // what it says when it is empty
  ImageRef picture;
  ImageRole role = ImageRole::kMap;
  bool is_gap = false;  // among the paintings, which can be closed
};

void fill(Editor& editor, const DropSlot& slot, const fs::path& file) {
  if (slot.path.empty()) {
    editor.choose_painting(slot.painting, file);
  } else {
    editor.choose_picture(slot.path, file);
  }
}

void empty(Editor& editor, const DropSlot& slot) {
  if (slot.path.empty()) {
    editor.remove_painting(slot.painting);
  } else {
    editor.edit_pictures([&](Project& draft) { assign(find_field(all_fields(draft), slot.path).value, ImageRef{}); });
  }
}

// A painting that is dragged onto another changes places with it.
void trade_paintings(Editor& editor, const Slot& slot) {
  const size_t own = slot.target.painting;
  if (slot.picture.image && ImGui::BeginDragDropSource()) {
    ImGui::SetDragDropPayload(kDraggedPainting, &own, sizeof own);
    ImGui::TextUnformatted(fs::path(slot.picture.source).filename().c_str());
    ImGui::EndDragDropSource();
  }
  if (!ImGui::BeginDragDropTarget()) return;
  if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(kDraggedPainting)) {
    editor.edit_pictures([&](Project& draft) {
      draft.paintings.resize(std::max({draft.paintings.size(), own + 1, paintings_wanted(draft.relight.basis)}));
      std::swap(draft.paintings[own], draft.paintings.at(*static_cast<const size_t*>(payload->Data)));
    });
  }
  ImGui::EndDragDropTarget();
}

void draw_face(Workspace& workspace, const Slot& slot, const Rect& tile, bool is_hovered) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const Rect well{tile.low, {tile.high.x, tile.high.y - em(1.4F)}};
  list.AddRectFilled(well.low, well.high, ImGui::GetColorU32(is_hovered ? ImGuiCol_FrameBgHovered : ImGuiCol_FrameBg),
                     em(0.25F));
  if (slot.picture.image) {
    workspace.swatches.draw_whole(slot.picture.image, {well.low + em(0.15F), well.high - em(0.15F)});
  } else {
    draw_centered(slot.picture.is_missing ? icon::kWarning : icon::kAdd, well.center() - glm::vec2(0, em(0.55F)),
                  slot.picture.is_missing ? kErrorColor : kDimColor);
    draw_centered(slot.picture.is_missing ? "missing" : slot.stand_in, well.center() + glm::vec2(0, em(0.65F)),
                  slot.picture.is_missing ? kErrorColor : kDimColor);
  }
  draw_centered(fitted_text(slot.label, tile.size().x), {tile.center().x, tile.high.y - em(0.65F)},
                slot.picture.source.empty() ? kDimColor : kTextColor);
}

void draw_slot(Workspace& workspace, Slot slot, glm::vec2 size) {
  const std::string id =
      "##slot " + (slot.target.path.empty() ? std::to_string(slot.target.painting) : slot.target.path);
  const bool is_clicked = ImGui::InvisibleButton(id.c_str(), size);
  const Rect tile = item_rect();
  const bool is_hovered = ImGui::IsItemHovered();
  const glm::vec2 cross(tile.high.x - em(0.8F), tile.low.y + em(0.8F));
  const bool can_empty = is_hovered && (!slot.picture.source.empty() || slot.is_gap);
  const bool is_on_cross = can_empty && glm::distance(cross, glm::vec2(ImGui::GetIO().MousePos)) < em(0.8F);
  tooltip(is_on_cross ? "Empty the slot."
                      : slot.help + "\n\nDrop a file here, or click to choose one.\n" + slot.picture.source);
  if (slot.target.path.empty()) trade_paintings(workspace.editor, slot);
  draw_face(workspace, slot, tile, is_hovered);
  if (can_empty) {
    ImGui::GetWindowDrawList()->AddCircleFilled(cross, em(0.65F), IM_COL32(24, 24, 26, 215));
    draw_centered(icon::kClose, cross, is_on_cross ? kAccentColor : kTextColor);
  }
  const ImDrawList& list = *ImGui::GetWindowDrawList();
  slot.target.place = {glm::max(tile.low, glm::vec2(list.GetClipRectMin())),
                       glm::min(tile.high, glm::vec2(list.GetClipRectMax()))};
  workspace.drop_slots.push_back(slot.target);
  if (is_clicked && is_on_cross) {
    empty(workspace.editor, slot.target);
  } else if (is_clicked) {
    FileRequest request = picture_request(
        slot.role, [&workspace, target = slot.target](const fs::path& file) { fill(workspace.editor, target, file); });
    request.title = "Choose a picture: " + slot.label;
    workspace.dialog.show(request);
  }
}

// "painting 2 (lit)" is labelled "Lit".
std::string short_label(const std::string& name) {
  const size_t open = name.find('(');
  return caption(open == std::string::npos ? name : name.substr(open + 1, name.size() - open - 2));
}

std::vector<Slot> painting_slots(const Project& project) {
  const size_t count = project.paintings.size();
  const size_t wanted = paintings_wanted(project.relight.basis);
  std::vector<Slot> slots;
  for (size_t i = 0; i < (wanted > 0 && count > 0 ? std::max(count, wanted) : count + 1); ++i) {
    const bool is_spare = wanted == 0 && i == count && count > 0;
    const char* stand_in = count > 0 ? "automatic" : is_map(project.relief) ? "tints" : "none";
    slots.push_back(
        {{.painting = i},
         is_spare ? (count == 1 ? "Lit version" : "Another") : short_label(painting_slot_name(project, i)),
         "The paintings run from dark to lit, and the light blends them. One is enough: the others are then "
         "made from it. Drag one onto another to change their places.",
         is_spare && count > 1 ? "" : stand_in,
         i < count ? project.paintings[i] : ImageRef{},
         ImageRole::kMap,
         i < count && count != wanted});
  }
  return slots;
}

void add_relief_slots(Relief relief, std::vector<Slot>& slots) {
  const char* shape = !has_depth(relief) && relief.normals.source.empty() ? "rough guess" : "none";
  const std::array<std::pair<const char*, const char*>, kReliefSlots.size()> faces{
      {{"Normal map", shape},
       {"Depth map", shape},
       {"Background", "none"},
       {"Foreground", has_water(relief) ? "the painting" : "a sky"},
       {"Transparency", "none"}}};
  for (size_t i = 0; const Field& field : relief_slots(relief).fields) {
    const auto& [label, stand_in] = faces.at(i++);
    slots.push_back({{.path = field.path},
                     label,
                     std::string(field.info->help),
                     stand_in,
                     *std::get<ImageRef*>(field.value),
                     field.info->role});
  }
}

}  // namespace

void draw_slots(Workspace& workspace) {
  const Project project = keyed_at(workspace.editor.project(), workspace.editor.playhead.frame());
  std::vector<Slot> slots = painting_slots(project);
  const size_t paintings = slots.size();
  if (has_relief(project)) add_relief_slots(project.relief, slots);
  const float gap = em(0.4F);
  const float width = std::floor((ImGui::GetWindowWidth() - em(2.2F) - 2 * gap) / kSlotColumns);
  for (size_t i = 0; i < slots.size(); ++i) {
    if ((i < paintings ? i : i - paintings) % kSlotColumns > 0) ImGui::SameLine(0, gap);
    draw_slot(workspace, slots[i], {std::max(width, 1.0F), em(5)});
  }
  if (project.paintings.size() == 4 && project.relight.basis == Basis::kAuto)
    ImGui::TextDisabled("For dawn and dusk, choose the Bilinear basis");
  if (const std::string fault = painting_count_fault(project); !fault.empty()) {
    ImGui::PushStyleColor(ImGuiCol_Text, kErrorColor);
    ImGui::TextWrapped("%s", caption(fault).c_str());
    ImGui::PopStyleColor();
  }
}

bool drop_on_slot(Workspace& workspace, glm::vec2 place, const std::vector<fs::path>& files) {
  const auto slot = std::ranges::find_if(workspace.drop_slots, [&](const DropSlot& each) {
    return glm::compMin(glm::min(place - each.place.low, each.place.high - place)) >= 0;
  });
  if (slot == workspace.drop_slots.end() || !std::ranges::all_of(files, has_picture_ending)) return false;
  if (files.size() > 1 && !slot->path.empty()) return false;
  for (DropSlot next = *slot; const fs::path& file : files) {
    fill(workspace.editor, next, file);
    ++next.painting;
  }
  return true;
}

}  // namespace scumble
