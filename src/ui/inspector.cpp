// The panels of parameters: the few that matter most, and below them all the rest.
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "core/text.h"
#include "project/fields.h"
#include "project/paintings.h"
#include "project/relief.h"
#include "ui/field_widget.h"
#include "ui/panels.h"
#include "ui/slots.h"

namespace scumble {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kEssentials{{
    {"overall.stroke_size", "Stroke size"},
    {"overall.detail", "Detail"},
    {"edges.looseness", "Looseness"},
    {"overall.variation", "Colour variation"},
    {"overall.thickness", "Paint thickness"},
    {"light.direction", "Light"},
}};

// A relief that has no strokes has no use for theirs, and needs the room for its slots.
auto essentials_of(const Workspace& workspace) {
  const Project& project = workspace.editor.project();
  const bool is_bare = has_relief(project) && std::ranges::all_of(project.style.layers, is_fill);
  return std::span(kEssentials).last(is_bare ? 1 : kEssentials.size());
}

// What a reset goes back to: the style that this one began as, or else as it was opened. It has only the selected layer
// and model.
Project usual_project(const Workspace& workspace) {
  const Style& style = workspace.editor.project().style;
  const StyleShelf::Entry* origin = workspace.shelf.origin_of(style);
  Project usual{.subjects = {{first_file(workspace.editor.project())}},
                .style = origin != nullptr ? origin->style.value_or(style) : workspace.opened_style};
  std::vector<Layer>& layers = usual.style.layers;
  const Layer& selected = style.layers[workspace.editor.selected_layer()];
  layers.insert(layers.end(), workspace.opened_style.layers.begin(), workspace.opened_style.layers.end());
  const auto same = std::ranges::find(layers, selected.name, &Layer::name);
  layers = {same != layers.end() ? *same : selected};
  return usual;
}

std::vector<FieldGroup> groups_of(InspectorPage page, Project& project, size_t layer, size_t subject) {
  switch (page) {
    case InspectorPage::kLayer: return layer_groups(project.style.layers[layer]);
    case InspectorPage::kLook: return style_groups(project.style);
    case InspectorPage::kScene: return scene_groups(project);
    case InspectorPage::kModel: break;
  }
  if (project.subjects.empty()) return {};
  std::vector<FieldGroup> groups = relighting_groups(project);
  groups.insert(groups.begin(), subject_group(project.subjects[subject]));
  return groups;
}

// Where a search finds a setting. With no search, all are found by name.
enum class Found : uint8_t { kByName, kByHelp, kNot };

Found search_for(const Field& field, std::string_view title, const std::string& search) {
  if (!field.applies) return Found::kNot;
  if (search.empty())
    return title != "Overall" && title != "Pictures" ? Found::kByName : Found::kNot;  // those stand apart
  const std::string wanted = to_lower(search);
  const auto has_each_word = [&](const std::string& text) {
    return std::ranges::all_of(split(wanted, ' '), [lower = to_lower(text)](std::string_view word) {
      return lower.find(word) != std::string::npos;
    });
  };
  const std::string name = std::string(title) + " " + std::string(field.info->name) + " " + caption(field.info->name);
  if (has_each_word(name)) return Found::kByName;
  return has_each_word(name + " " + std::string(field.info->help)) ? Found::kByHelp : Found::kNot;
}

// Neighbours with one title share a heading. Says whether it drew anything.
bool draw_page(Workspace& workspace, InspectorPage page, Found found, Project& draft, Project& usual) {
  constexpr auto kOpenAtFirst =
      std::to_array<std::string_view>({"Strokes", "Hand strokes", "Hatching", "Outline", "Ink", "Model", "Shading",
                                       "Light", "Camera", "Blend", "Shape", "Map", "Glass and water"});
  const Editor& editor = workspace.editor;
  const std::string& search = workspace.inspector.search;
  std::vector<FieldGroup> groups = groups_of(page, draft, editor.selected_layer(), editor.selected_subject());
  mark_idle_fields(draft, groups);
  const std::vector<FieldGroup> usual_groups = groups_of(page, usual, 0, 0);
  std::string_view above;
  bool is_open = false;
  for (size_t g = 0; g < groups.size(); ++g) {
    const auto& [title, fields] = groups[g];
    for (size_t f = 0; f < fields.size(); ++f) {
      if (search_for(fields[f], title, search) != found) continue;
      if (std::exchange(above, title) != title) {
        // What a search finds is never folded away, and a fill has little but its first heading.
        const bool is_fills = title == "Layer" && is_fill(draft.style.layers[editor.selected_layer()]);
        is_open = !search.empty() || fold(std::string(title), is_fills || std::ranges::count(kOpenAtFirst, title) > 0);
        if (!search.empty()) ImGui::TextDisabled("%s", std::string(title).c_str());
      }
      if (is_open) field_row(workspace, draft, fields[f], usual_groups[g].fields[f]);
    }
  }
  return !above.empty();
}

void draw_search(InspectorState& state) {
  if (std::exchange(state.wants_search, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(state.search.empty() ? -FLT_MIN : -em(2.1F));
  ImGui::InputTextWithHint("##search", (icon::kSearch + std::string("  Search all settings")).c_str(), &state.search);
  if (ImGui::IsItemDeactivated() && take_escape()) state.search.clear();
  if (state.search.empty()) return;
  ImGui::SameLine(0, em(0.2F));
  if (button(icon::kClose + std::string("###clear search"), Tone::kQuiet)) state.search.clear();
}

void draw_tabs(Workspace& workspace) {
  const bool is_flat = has_relief(workspace.editor.project());
  const std::array<const char*, 4> names{"Layer", "Look", is_flat ? "Relief" : "Model", "Scene"};
  const std::array<const char*, 4> help{
      "The strokes of the layer that is selected in the list.",
      "Shading, backdrop, ground and canvas, which all layers share.",
      is_flat ? "The pictures, and how they are lit." : "The place and the animation of the selected model.",
      "Light, focus, camera, and the size and length of the output."};
  InspectorState& state = workspace.inspector;
  const float width = std::floor(ImGui::GetContentRegionAvail().x / names.size());
  for (size_t i = 0; i < names.size(); ++i) {
    if (i > 0) ImGui::SameLine(0, 0);
    const auto page = static_cast<InspectorPage>(i);
    if (button(names[i], Tone::kQuiet, state.page == page && state.search.empty(), {width, 0})) state = {page};
    tooltip(help[i]);
  }
}

}  // namespace

float essentials_height(const Workspace& workspace) {
  return static_cast<float>(essentials_of(workspace).size() + 3) * ImGui::GetFrameHeightWithSpacing() + em(0.8F) +
         ImGui::GetStyle().WindowPadding.y;
}

void draw_essentials(Workspace& workspace) {
  ImGui::AlignTextToFramePadding();
  heading("The whole painting");
  workspace.editor.edit([&](Project& draft) {
    const auto fields_of = [](Project& project) {
      std::vector<FieldGroup> groups = style_groups(project.style);
      std::ranges::move(scene_groups(project), std::back_inserter(groups));
      return flatten(groups);
    };
    Project usual = usual_project(workspace);
    const std::vector<Field> fields = fields_of(draft);
    const std::vector<Field> usual_fields = fields_of(usual);
    for (const auto& [path, label] : essentials_of(workspace))
      field_row(workspace, draft, find_field(fields, path), find_field(usual_fields, path), label);
  });
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + em(0.8F));
  draw_inspector_tabs(workspace);
}

void draw_inspector_tabs(Workspace& workspace) {
  draw_search(workspace.inspector);
  draw_tabs(workspace);
}

void draw_inspector(Workspace& workspace) {
  const InspectorState& state = workspace.inspector;
  const bool shows_subject = state.page == InspectorPage::kModel && state.search.empty();
  const bool is_flat = has_relief(workspace.editor.project());
  if (shows_subject && is_flat && fold("Pictures", true)) draw_slots(workspace);
  workspace.editor.edit([&](Project& draft) {
    Project usual = usual_project(workspace);
    bool has_any = false;
    for (const Found found : {Found::kByName, Found::kByHelp}) {
      for (const InspectorPage page :
           {InspectorPage::kLayer, InspectorPage::kLook, InspectorPage::kModel, InspectorPage::kScene}) {
        if (page == state.page || !state.search.empty())
          has_any = draw_page(workspace, page, found, draft, usual) || has_any;
      }
    }
    if (!has_any) ImGui::TextDisabled("%s", state.search.empty() ? "There is no model yet" : "No setting matches");
  });
  if (shows_subject && !is_flat && workspace.editor.selected_subject() == 0 &&
      fold("Control paintings", is_relit(workspace.editor.project())))
    draw_slots(workspace);
}

}  // namespace scumble
