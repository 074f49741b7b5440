#include "ui/export_dialog.h"

#include <fmt/core.h>

#include "project/fields.h"
#include "ui/field_widget.h"
#include "ui/theme.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

void draw_range(Exporter& exporter, int length) {
  auto [first, last] = exporter.range.value_or(std::pair(0, length - 1));
  row_label("range");
  if (ImGui::DragIntRange2("##range", &first, &last, 0.2F, 0, length - 1, "from %d", "to %d",
                           ImGuiSliderFlags_AlwaysClamp))
    exporter.range = {first, last};
  tooltip("The part of the clip to write, counted from 0.");
  row_label("skip existing");
  ImGui::Checkbox("##skip existing", &exporter.skip_existing);
  tooltip("Of numbered pictures, paints only those that are not there yet.");
}

void draw_settings(Workspace& workspace, ExportKind kind) {
  const int length = clip_length(workspace.exporter.start_for(kind).project);
  workspace.editor.edit([&](Project& project) {
    Project usual;
    const std::vector<Field> fields = output_group(project).fields;
    const std::vector<Field> usual_fields = output_group(usual).fields;
    for (size_t i = 0; i < fields.size(); ++i) {
      const std::string_view name = fields[i].info->name;
      const bool is_of_time = name == "fps" || name == "frames" || name == "seconds" || name.starts_with("turn");
      if (fields[i].applies && (kind != ExportKind::kPicture || !is_of_time))
        field_widget(fields[i], usual_fields[i], project);
    }
  });
  if (kind == ExportKind::kPicture) return;
  draw_range(workspace.exporter, length);
  ImGui::TextDisabled("The clip has %d frames: %.2f seconds", length,
                      length / double{workspace.editor.project().output.fps});
}

}  // namespace

void ask_to_export(Workspace& workspace, ExportKind kind) {
  constexpr std::array kTitles{"Export the clip", "Export a turntable", "Export this frame"};
  Exporter& exporter = workspace.exporter;
  exporter.range.reset();
  workspace.editor.playhead.pause();
  if (kind == ExportKind::kClip) workspace.editor.stop_looking_round();
  const std::string name = NumberedPath(workspace.editor.namesake().stem()).before_number();
  FileRequest request{.title = kTitles.at(static_cast<size_t>(kind)),
                      .on_chosen = [&exporter, kind](const fs::path& path) { exporter.start(kind, path); },
                      .saving = true,
                      .name = name + (kind == ExportKind::kTurntable ? "-turntable" : "")};
  for (const OutputFormat& format : kOutputFormats) {
    if (kind == ExportKind::kPicture && format.is_video) continue;
    request.endings.push_back(format.ending);
    request.descriptions.push_back(format.description);
  }
  request.endings.emplace_back(".jpeg");
  if (kind != ExportKind::kPicture && workspace.editor.project().output.transparent) request.first_ending = ".mov";
  request.draw_options = [&workspace, kind] { draw_settings(workspace, kind); };
  request.file_in_the_way = [&exporter, kind](const fs::path& path) {
    return exporter.plan(kind, path).first_existing();
  };
  workspace.dialog.show(request);
}

}  // namespace scumble
