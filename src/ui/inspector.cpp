#include <algorithm>

#include "io/image_file.h"
#include "io/project_file.h"
#include "project/fields.h"
#include "ui/field_widget.h"
#include "ui/panels.h"
#include "ui/theme.h"

namespace scumble {
namespace {

void ask_for_picture(Workspace& workspace, const std::string& parameter) {
  const auto use = [&workspace, parameter](const std::filesystem::path& file) {
    workspace.editor.edit([&](Project& project) { set_param(project, parameter, file.string()); });
  };
  workspace.dialog.show({"Choose a picture", {kImageEndings.begin(), kImageEndings.end()}, use});
}

// `usual` holds the same groups, with their default values.
void draw_groups(Workspace& workspace, const std::vector<FieldGroup>& groups, const std::vector<FieldGroup>& usual) {
  constexpr std::array<std::string_view, 3> kOpenAtFirst{"Strokes", "Orientation", "Spin"};
  for (size_t g = 0; g < groups.size(); ++g) {
    const auto& [title, fields] = groups[g];
    const bool open = std::ranges::count(kOpenAtFirst, title) > 0;
    if (!ImGui::CollapsingHeader(std::string(title).c_str(), open ? ImGuiTreeNodeFlags_DefaultOpen : 0)) continue;
    for (size_t f = 0; f < fields.size(); ++f) {
      if (fields[f].applies && field_widget(fields[f], usual[g].fields[f])) ask_for_picture(workspace, fields[f].path);
    }
    ImGui::Spacing();
  }
}

void draw_style_picker(Workspace& workspace) {
  row_label("style");
  if (!ImGui::BeginCombo("##style", "Start again from…")) return;
  Editor& editor = workspace.editor;
  const auto apply = [&editor](const std::string& name) {
    editor.edit([&](Project& project) { project.style = read_style(name); });
  };
  for (const std::string& name : built_in_styles()) {
    if (ImGui::Selectable(name.c_str())) apply(name);
  }
  if (ImGui::Selectable("A file…"))
    workspace.dialog.show({"Take the style from a file", {".json", kProjectEnding}, apply});
  ImGui::EndCombo();
}

void draw_layer_picker(Workspace& workspace) {
  Editor& editor = workspace.editor;
  const std::vector<ScatterLayer>& layers = editor.project().style.layers;
  row_label("layer");
  ImGui::SetNextItemWidth(-em(8.9F));
  if (ImGui::BeginCombo("##layer", layers[editor.selected_layer()].name.c_str())) {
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

}  // namespace

void draw_inspector(Workspace& workspace) {
  draw_style_picker(workspace);
  draw_layer_picker(workspace);
  ImGui::Spacing();
  workspace.editor.edit([&](Project& project) {
    Project usual;
    ScatterLayer usual_layer;
    draw_groups(workspace, layer_groups(project.style.layers[workspace.editor.selected_layer()]),
                layer_groups(usual_layer));
    draw_groups(workspace, style_groups(project.style), style_groups(usual.style));
    draw_groups(workspace, scene_groups(project), scene_groups(usual));
  });
}

}  // namespace scumble
