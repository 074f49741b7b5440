// The top bar, with the menus, and the bar above the picture.
#include <fmt/core.h>

#include <algorithm>

#include "editor/recent_files.h"
#include "project/relief.h"
#include "ui/action_widgets.h"
#include "ui/field_widget.h"
#include "ui/file_actions.h"
#include "ui/panels.h"
#include "ui/size_picker.h"

namespace scumble {
namespace {

using namespace std::string_view_literals;

void draw_recent_files(Workspace& workspace) {
  if (!ImGui::BeginMenu("Open recent")) return;
  const std::vector<std::filesystem::path> files = recent_files();
  if (files.empty()) ImGui::TextDisabled("Nothing yet");
  for (const std::filesystem::path& file : files) {
    if (selectable_text(
            fitted_text(fmt::format("{}   in {}", file.filename().string(), file.parent_path().string()), em(40))))
      open_paths(workspace, {file});
  }
  ImGui::EndMenu();
}

void draw_file_menu(Workspace& workspace) {
  if (ImGui::BeginMenu("New, on a shape")) {
    menu_items(workspace, std::array{"Sphere"sv, "Box"sv, "Capsule"sv, "Plane"sv});
    ImGui::EndMenu();
  }
  menu_items(workspace, std::array{"New living painting"sv, "Open"sv});
  draw_recent_files(workspace);
  menu_items(workspace, std::array{"Add model"sv, "Replace model"sv, "Missing files"sv, ""sv, "Save"sv, "Save as"sv,
                                   "Collect files"sv, ""sv, "Open a style"sv, "Save my style"sv, ""sv, "Export video"sv,
                                   "Turntable"sv, "Picture"sv, ""sv, "Quit"sv});
}

void draw_edit_menu(Workspace& workspace) {
  menu_items(workspace, std::array{"Undo"sv, "Redo"sv, ""sv});
  menu_items(workspace, kLayerKindsMenu);
  menu_items(workspace, kLayerMenu);
  menu_items(workspace, std::array{""sv, "Add light"sv, "Search settings"sv});
}

void draw_view_menu(Workspace& workspace) {
  menu_items(workspace, std::array{"Frame"sv});
  menu_items(workspace, kCameraMenu);
  menu_items(workspace, std::array{""sv, "Paint by hand"sv, "Before and after"sv, "Styles"sv, "Panels"sv});
}

void draw_examples(Workspace& workspace) {
  for (const std::filesystem::path& file : example_files()) {
    std::string name = file.stem();
    std::ranges::replace(name, '-', ' ');
    if (ImGui::MenuItem(caption(name).c_str())) open_example(workspace, file);
  }
}

void draw_record_button(Workspace& workspace) {
  const Take* take = workspace.editor.take();
  if (take == nullptr) {
    action_button(workspace, "Record", {.is_named = true, .width = em(6)});
  } else {
    action_button(workspace, "Record",
                  {.tone = Tone::kAlarm,
                   .width = em(6),
                   .label = fmt::format("{}  Stop  {:.0f} s", icon::kStop, take->seconds())});
  }
}

}  // namespace

void draw_toolbar(Workspace& workspace) {
  constexpr std::array<std::pair<const char*, void (*)(Workspace&)>, 4> kMenus{
      {{"File", draw_file_menu}, {"Edit", draw_edit_menu}, {"View", draw_view_menu}, {"Examples", draw_examples}}};
  for (const auto& [title, draw] : kMenus) {
    if (begin_menu(title)) {
      draw(workspace);
      ImGui::EndPopup();
    }
    ImGui::SameLine(0, 0);
  }
  if (button("Shortcuts", Tone::kQuiet)) run_action(workspace, "Shortcuts");
  ImGui::SameLine(0, em(1.5F));
  for (const char* name : {"Open", "Save", "Undo", "Redo"}) {
    action_button(workspace, name);
    ImGui::SameLine(0, em(0.1F));
  }
  ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetWindowContentRegionMax().x - em(27.6F)));
  draw_record_button(workspace);
  for (const char* name : {"Picture", "Turntable"}) {
    ImGui::SameLine(0, em(0.2F));
    action_button(workspace, name, {.is_named = true, .width = em(6.2F)});
  }
  ImGui::SameLine(0, em(0.6F));
  action_button(workspace, "Export video", {.is_named = true, .tone = Tone::kChief, .width = em(8.2F)});
}

void draw_view_bar(Workspace& workspace) {
  Editor& editor = workspace.editor;
  ImGui::PushStyleColor(ImGuiCol_FrameBg, ImGui::GetStyleColorVec4(ImGuiCol_WindowBg));
  ImGui::SetNextItemWidth(em(7));
  auto index = static_cast<unsigned char>(editor.view);
  choice_widget("##view", kViewNames, index);
  editor.view = static_cast<View>(index);
  tooltip(
      "Show the painting, the plain model, one layer with what it is made from, or a pass for compositing.  (1 to 9)");
  ImGui::SameLine();
  if (has_relief(editor.project())) {
    action_button(workspace, "Add light", {.label = fmt::format("{}  Add light", icon::kSun)});
  } else if (begin_menu(fmt::format("{}  Camera###camera", icon::kCube))) {
    menu_items(workspace, kCameraMenu);
    ImGui::EndPopup();
  }
  const bool has_room = ImGui::GetWindowWidth() > em(47);
  for (const char* name : {"Frame", "Before and after"}) {
    ImGui::SameLine(0, em(0.1F));
    action_button(workspace, name, {.is_named = has_room});
  }
  ImGui::SameLine(0, em(0.1F));
  action_button(workspace, "Paint by hand", {.is_named = ImGui::GetWindowWidth() > em(37)});
  ImGui::SameLine();
  align_buttons(1, em(8));
  ImGui::SetNextItemWidth(em(8));
  editor.edit([](Project& draft) {
    size_picker(draft.output, has_relief(draft) ? std::optional(output_size_of_relief(draft)) : std::nullopt);
  });
  ImGui::PopStyleColor();
}

}  // namespace scumble
