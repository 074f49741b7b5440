#include <algorithm>
#include <utility>

#include "io/brush_file.h"
#include "io/image_file.h"
#include "io/project_file.h"
#include "project/fields.h"
#include "ui/field_widget.h"
#include "ui/key_marks.h"
#include "ui/panels.h"
#include "ui/theme.h"

namespace scumble {
namespace {

void ask_for_picture(Workspace& workspace, const Field& field) {
  const auto use = [&workspace, parameter = field.path](const std::filesystem::path& file) {
    workspace.editor.edit([&](Project& project) { set_param(project, parameter, file.string()); });
  };
  FileRequest request{"Choose a picture", {kImageEndings.begin(), kImageEndings.end()}, use};
  if (field.info->role == ImageRole::kBrush) {
    request.title = "Choose a brush, or a folder of tips";
    request.endings.insert(request.endings.end(), kBrushEndings.begin(), kBrushEndings.end());
    request.takes_folder = true;
  }
  workspace.dialog.show(request);
}

// `usual` holds the same groups, with their default values. Neighbours with one title share a heading.
void draw_groups(Workspace& workspace, Project& project, const std::vector<FieldGroup>& groups,
                 const std::vector<FieldGroup>& usual) {
  constexpr std::array<std::string_view, 8> kOpenAtFirst{"Layer",   "Model", "Strokes", "Edges",
                                                         "Shading", "Spin",  "Light",   "Focus"};

  std::string_view heading;
  bool open = false;
  for (size_t g = 0; g < groups.size(); ++g) {
    const auto& [title, fields] = groups[g];
    if (std::ranges::none_of(fields, &Field::applies)) continue;
    if (std::exchange(heading, title) != title) {
      if (open) ImGui::Spacing();
      open = ImGui::CollapsingHeader(std::string(title).c_str(),
                                     std::ranges::count(kOpenAtFirst, title) > 0 ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    }
    for (size_t f = 0; open && f < fields.size(); ++f) {
      if (!fields[f].applies) continue;
      if (field_widget(fields[f], usual[g].fields[f], project)) ask_for_picture(workspace, fields[f]);
      if (workspace.editor.take() == nullptr) key_button(project, fields[f].path, workspace.editor.playhead.frame());
    }
  }
}

void draw_page_picker(InspectorPage& page) {
  constexpr std::array kPageNames{"Layers", "Look", "Models", "Scene"};
  const float gap = em(0.2F);
  const float width = (ImGui::GetContentRegionAvail().x - (kPageNames.size() - 1) * gap) / kPageNames.size();
  for (size_t i = 0; i < kPageNames.size(); ++i) {
    if (i > 0) ImGui::SameLine(0, gap);
    const bool is_shown = page == static_cast<InspectorPage>(i);
    ImGui::PushStyleColor(ImGuiCol_Text, is_shown ? kAccentColor : ImGui::GetStyleColorVec4(ImGuiCol_Text));
    if (ImGui::Button(kPageNames[i], {width, 0})) page = static_cast<InspectorPage>(i);
    ImGui::PopStyleColor();
  }
  ImGui::Spacing();
}

void draw_style_picker(Workspace& workspace) {
  row_label("style");
  if (!ImGui::BeginCombo("##style", "Start again from…", ImGuiComboFlags_HeightLarge)) return;
  Editor& editor = workspace.editor;
  const auto apply = [&editor](const std::string& name) { editor.apply_style(name); };
  for (const std::string& name : built_in_styles()) {
    if (ImGui::Selectable(name.c_str())) apply(name);
  }
  if (ImGui::Selectable("A file…"))
    workspace.dialog.show({"Take the style from a file", {".json", kProjectEnding}, apply});
  ImGui::EndCombo();
}

void draw_layer_picker(Workspace& workspace) {
  Editor& editor = workspace.editor;
  const std::vector<Layer>& layers = editor.project().style.layers;
  row_label("layer");
  ImGui::SetNextItemWidth(-em(8.9F));
  if (ImGui::BeginCombo("##layer", layers[editor.selected_layer()].name.c_str(), ImGuiComboFlags_HeightLarge)) {
    for (size_t i = layers.size(); i-- > 0;) {
      if (ImGui::Selectable(layers[i].name.c_str(), i == editor.selected_layer())) editor.select_layer(i);
    }
    ImGui::EndCombo();
  }
  for (const char* action : {"Duplicate layer", "Raise layer", "Lower layer", "Remove layer"}) {
    ImGui::SameLine(0, em(0.2F));
    action_button(workspace, action, ButtonStyle::kIcon);
  }
}

void draw_subject_picker(Workspace& workspace) {
  Editor& editor = workspace.editor;
  const std::vector<Subject>& subjects = editor.project().subjects;
  row_label("model");
  ImGui::SetNextItemWidth(-em(4.4F));
  if (ImGui::BeginCombo("##model", subjects[editor.selected_subject()].name.c_str(), ImGuiComboFlags_HeightLarge)) {
    for (size_t i = 0; i < subjects.size(); ++i) {
      if (ImGui::Selectable(subjects[i].name.c_str(), i == editor.selected_subject())) editor.select_subject(i);
    }
    ImGui::EndCombo();
  }
  for (const char* action : {"Add model", "Remove model"}) {
    ImGui::SameLine(0, em(0.2F));
    action_button(workspace, action, ButtonStyle::kIcon);
  }
}

}  // namespace

void draw_inspector(Workspace& workspace) {
  draw_style_picker(workspace);
  draw_page_picker(workspace.page);
  if (workspace.page == InspectorPage::kLayers) draw_layer_picker(workspace);
  if (workspace.page == InspectorPage::kModels) {
    if (workspace.editor.project().subjects.empty()) return;
    draw_subject_picker(workspace);
  }
  workspace.editor.edit([&](Project& project) {
    Project usual;
    Subject usual_subject;
    Layer usual_layer;
    switch (workspace.page) {
      case InspectorPage::kLayers:
        draw_groups(workspace, project, layer_groups(project.style.layers[workspace.editor.selected_layer()]),
                    layer_groups(usual_layer));
        break;
      case InspectorPage::kLook:
        draw_groups(workspace, project, style_groups(project.style), style_groups(usual.style));
        break;
      case InspectorPage::kModels:
        draw_groups(workspace, project, {subject_group(project.subjects[workspace.editor.selected_subject()])},
                    {subject_group(usual_subject)});
        break;
      case InspectorPage::kScene: draw_groups(workspace, project, scene_groups(project), scene_groups(usual)); break;
    }
  });
}

}  // namespace scumble
