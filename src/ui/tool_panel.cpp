// The panel of the tools that paint by hand, with the palette.
#include <fmt/core.h>

#include <algorithm>

#include "project/fields.h"
#include "ui/action_widgets.h"
#include "ui/field_widget.h"
#include "ui/panels.h"
#include "ui/tool_actions.h"

namespace scumble {
namespace {

constexpr size_t kWells = 14;  // to a row of the palette

constexpr std::array<std::pair<const char*, Color>, kWells> kPigments{{{"Titanium white", {{250, 247, 238}}},
                                                                       {"Naples yellow", {{246, 220, 150}}},
                                                                       {"Cadmium yellow", {{250, 196, 32}}},
                                                                       {"Yellow ochre", {{200, 146, 52}}},
                                                                       {"Cadmium orange", {{238, 120, 34}}},
                                                                       {"Cadmium red", {{178, 48, 40}}},
                                                                       {"Rose madder", {{208, 92, 118}}},
                                                                       {"Burnt sienna", {{134, 68, 38}}},
                                                                       {"Sap green", {{92, 128, 48}}},
                                                                       {"Viridian", {{24, 118, 104}}},
                                                                       {"Cerulean", {{74, 156, 204}}},
                                                                       {"Ultramarine", {{40, 58, 150}}},
                                                                       {"Violet", {{98, 56, 132}}},
                                                                       {"Ivory black", {{24, 22, 26}}}}};

void draw_tool_row(Workspace& workspace, std::span<const Action> actions) {
  const float width = std::floor(ImGui::GetContentRegionAvail().x / static_cast<float>(actions.size()));
  for (const Action& action : actions) {
    if (&action != actions.data()) ImGui::SameLine(0, 0);
    const bool is_on = action.is_on(workspace);
    if (button(fmt::format("###{}", action.name), Tone::kQuiet, is_on, {width, em(2.6F)})) action.run(workspace);
    tooltip(*action.shortcut != '\0' ? fmt::format("{}  ({})", action.help, action.shortcut) : action.help);
    const glm::vec2 middle = item_rect().center();
    draw_centered(action.icon, middle - glm::vec2(0, em(0.55F)), is_on ? kAccentColor : kTextColor);
    const float size = std::round(em(0.8F));
    const float text_width = ImGui::GetFont()->CalcTextSizeA(size, FLT_MAX, 0, action.name).x;
    ImGui::GetWindowDrawList()->AddText(nullptr, size, glm::round(middle + glm::vec2(-text_width / 2, em(0.2F))),
                                        ImGui::GetColorU32(is_on ? kAccentColor : kDimColor), action.name);
  }
}

void draw_well(const std::string& name, Color color, Color& in_hand, float width) {
  if (ImGui::InvisibleButton(name.c_str(), {width, em(1.3F)})) in_hand = color;
  tooltip(name.substr(0, name.find("##")));
  const Rect well = item_rect();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(well.low + 1.0F, well.high - 1.0F, IM_COL32(color.bytes.r, color.bytes.g, color.bytes.b, 255),
                     em(0.2F));
  if (color == in_hand) list.AddRect(well.low, well.high, ImGui::GetColorU32(kTextColor), em(0.2F), 0, em(0.1F));
}

void draw_palette(Editor& editor) {
  const float width = std::floor(ImGui::GetContentRegionAvail().x / kWells);
  Color& in_hand = editor.tools.touch.color;
  for (const auto& [name, color] : kPigments) {
    if (name != kPigments.front().first) ImGui::SameLine(0, 0);
    draw_well(name, color, in_hand, width);
  }
  const std::vector<Color> recent = recent_colors(editor.project().handwork, kWells);
  for (size_t i = 0; i < recent.size(); ++i) {
    if (i > 0) ImGui::SameLine(0, 0);
    draw_well(fmt::format("A colour that this painting uses##{}", i), recent[i], in_hand, width);
  }
  if (!recent.empty()) return;
  ImGui::Dummy({width * kWells, em(1.3F)});
  draw_centered("The colours that you use gather here", item_rect().center(), kFaintColor);
}

// The proxy's rows are here too, since they are wanted while painting.
void draw_proxy_rows(Workspace& workspace) {
  Editor& editor = workspace.editor;
  editor.edit([&](Project& draft) {
    Subject usual;
    const std::vector<Field> fields = subject_group(draft.subjects[editor.selected_subject()]).fields;
    const std::vector<Field> usual_fields = subject_group(usual).fields;
    for (size_t i = 0; i < fields.size(); ++i) {
      const std::string_view name = fields[i].info->name;
      if (fields[i].applies && (name == "proxy" || name == "keeps_scatter"))
        field_row(workspace, draft, fields[i], usual_fields[i]);
    }
  });
}

}  // namespace

void draw_tools(Workspace& workspace) {
  constexpr size_t kToRow = 6;
  Editor& editor = workspace.editor;
  if (editor.project().subjects.empty()) return;
  ImGui::AlignTextToFramePadding();
  heading("By hand");
  ImGui::SameLine();
  align_buttons(1, em(4));
  if (button("Done", Tone::kUsual, false, {em(4), 0})) run_action(workspace, "Paint by hand");
  tooltip("Put the tools away, so that a drag turns the model again.  (B)");
  draw_tool_row(workspace, tool_actions().first(kToRow));
  draw_tool_row(workspace, tool_actions().subspan(kToRow, kToRow));

  editor.attempt([&] { load_brush(editor.tools); });
  const Touch& touch = editor.tools.touch;
  if (has_color(touch)) draw_palette(editor);
  if (touch.tool == Tool::kMask) {
    const std::string& layer = editor.project().style.layers[editor.selected_layer()].name;
    ImGui::TextDisabled("%s",
                        fitted_text("It masks the selected layer, " + layer, ImGui::GetContentRegionAvail().x).c_str());
  }
  ToolSettings usual{.size = kUsualToolSizes.at(static_cast<size_t>(touch.tool))};
  const std::vector<Field> usual_fields = tool_fields(usual);
  const std::vector<Field> fields = tool_fields(editor.tools);
  for (size_t i = 1; i < fields.size(); ++i) {
    if (fields[i].applies) setting_row(workspace, editor.project(), fields[i], usual_fields[i]);
  }
  if (directs(touch)) action_button(workspace, "Clear this tool's strokes", {.is_named = true, .tone = Tone::kUsual});
}

void draw_proxy_bar(Workspace& workspace) {
  if (!workspace.editor.project().subjects.empty()) draw_proxy_rows(workspace);
  draw_inspector_tabs(workspace);
}

float proxy_bar_height(const Workspace& workspace) {
  const std::vector<Subject>& subjects = workspace.editor.project().subjects;
  const bool has_second = !subjects.empty() && subjects[workspace.editor.selected_subject()].proxy != Proxy::kShown;
  return (has_second ? 4.0F : 3.0F) * ImGui::GetFrameHeightWithSpacing() + ImGui::GetStyle().WindowPadding.y;
}

}  // namespace scumble
