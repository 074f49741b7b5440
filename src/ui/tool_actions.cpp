#include "ui/tool_actions.h"

#include <algorithm>

#include "geometry/proxies.h"
#include "ui/file_actions.h"

namespace scumble {
namespace {

bool can_paint(const Workspace& workspace) { return !workspace.editor.project().subjects.empty(); }

void take_up(Workspace& workspace, Tool tool) {
  ToolSettings& held = workspace.editor.tools;
  const Tool before = held.touch.tool;
  if (before != Tool::kEyedropper) workspace.tool_sizes.at(static_cast<size_t>(before)) = held.size;
  if (tool != Tool::kEyedropper) held.size = workspace.tool_sizes.at(static_cast<size_t>(tool));
  if (before != Tool::kEyedropper) workspace.tool_before_eyedropper = has_color(held.touch) ? before : Tool::kSurface;
  if (tool != before) held.touch.undoes = false;
  held.touch.tool = tool;
  workspace.shows.tools = true;
  workspace.picked.reset();
}

template <Tool kTool>
constexpr Action tool_action(const char* name, const char* icon, const char* shortcut, const char* help) {
  return {name,
          icon,
          shortcut,
          help,
          [](Workspace& w) { take_up(w, kTool); },
          can_paint,
          [](const Workspace& w) { return w.shows.tools && w.editor.tools.touch.tool == kTool; }};
}

void resize_tool(Workspace& workspace, float factor) {
  float& size = workspace.editor.tools.size;
  size = std::clamp(size * factor, kSmallestTool, kLargestTool);
}

void toggle_tools(Workspace& workspace) {
  workspace.shows.tools = !workspace.shows.tools;
  workspace.picked.reset();
}

template <size_t kShape>
constexpr Action start_on(const char* name) {
  const auto start = [](Workspace& w) {
    unless_edits_are_lost(w, [&w] {
      w.editor.open_proxy(kProxyNames[kShape]);
      w.shows.tools = true;
    });
  };
  return {
      name, "", "", "Start a new painting by hand on this shape.", start, [](const Workspace& /*w*/) { return true; }};
}

constexpr auto kToolActions = std::to_array<Action>({
    tool_action<Tool::kSurface>("Brush", icon::kBrush, "A", "Paints on the surface."),
    tool_action<Tool::kHair>("Hair", icon::kHair, "S", "Grows strokes that stand out from where you begin them."),
    tool_action<Tool::kFeather>("Feather", icon::kFeather, "D",
                                "Grows strokes that lie along the surface, and lift at the tip."),
    tool_action<Tool::kEraser>("Eraser", icon::kEraser, "X", "Rubs out hand strokes that are in view."),
    tool_action<Tool::kRecolor>("Recolour", icon::kRecolor, "C",
                                "Gives the colour in hand to the strokes that it touches."),
    tool_action<Tool::kEyedropper>("Pick", icon::kEyedropper, "I",
                                   "Takes the colour of a stroke or of the model. Ctrl+click does the same."),
    tool_action<Tool::kComb>("Comb", icon::kComb, "",
                             "Turns the automatic strokes and hatching to run the way that you draw."),
    tool_action<Tool::kDensity>("Density", icon::kDensity, "", "Makes the automatic strokes sparser or denser."),
    tool_action<Tool::kSize>("Size", icon::kSize, "", "Makes the automatic strokes smaller or larger."),
    tool_action<Tool::kDetail>("Detail", icon::kDetail, "",
                               "Brings the style's finishing strokes to a place, or keeps them from it."),
    tool_action<Tool::kTint>("Tint", icon::kTint, "", "Colours the model itself, under the automatic paint."),
    tool_action<Tool::kMask>("Mask", icon::kMask, "", "Hides the selected layer where you paint."),
    {"Paint by hand", icon::kBrush, "B", "Draw on the model, or direct the automatic paint.", toggle_tools, can_paint,
     [](const Workspace& w) { return w.shows.tools; }},
    {"Smaller tool", "", "[", "Make the tool smaller.", [](Workspace& w) { resize_tool(w, 1 / 1.2F); }, can_paint},
    {"Larger tool", "", "]", "Make the tool larger.", [](Workspace& w) { resize_tool(w, 1.2F); }, can_paint},
    {"Clear this tool's strokes", "", "",
     "Remove all that this tool has left; for paint and masks, in the selected layer.",
     [](Workspace& w) { w.editor.clear_tool_strokes(); },
     [](const Workspace& w) {
       return leaves_stroke(w.editor.tools.touch) && !w.editor.project().handwork.lists.empty();
     }},
    start_on<0>("Sphere"),
    start_on<1>("Box"),
    start_on<2>("Capsule"),
    start_on<3>("Plane"),
});

}  // namespace

std::span<const Action> tool_actions() { return kToolActions; }

}  // namespace scumble
