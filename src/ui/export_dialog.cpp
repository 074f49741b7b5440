#include "ui/export_dialog.h"

#include <fmt/core.h>

#include "core/error.h"
#include "io/files.h"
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

// What would be written under that name, or why nothing can be.
void draw_outcome(const Exporter& exporter, ExportKind kind, const fs::path& path) {
  ImGui::PushTextWrapPos();
  try {
    const ClipPlan plan = exporter.plan(kind, path);
    const std::string first = plan.output.file_for(plan.first_frame).filename();
    ImGui::TextDisabled("%s%s", first.c_str(), plan.output.is_numbered() && plan.frame_count > 1 ? " and on" : "");
    if (kind != ExportKind::kPicture)
      ImGui::TextDisabled("%d frames, %.2f seconds", plan.frame_count,
                          plan.frame_count / double{plan.start.project.output.fps});
  } catch (const Error& error) {
    ImGui::TextColored(kAccentColor, "%s", error.what());
  }
  ImGui::PopTextWrapPos();
}

void draw_settings(Workspace& workspace, ExportKind kind, const fs::path& path) {
  const auto* format = std::ranges::find(kOutputFormats, ending_of(path), &OutputFormat::ending);
  const bool has_choice_of_bits = format != kOutputFormats.end() && format->samples == Samples::kBytesOrWords;
  const int length = clip_length(workspace.exporter.start_for(kind).project);
  workspace.editor.edit([&](Project& project) {
    Project usual;
    const std::vector<Field> fields = output_group(project).fields;
    const std::vector<Field> usual_fields = output_group(usual).fields;
    for (size_t i = 0; i < fields.size(); ++i) {
      const std::string_view name = fields[i].info->name;
      const bool is_of_time = name == "fps" || name == "frames" || name == "seconds" || name.starts_with("turn");
      if (fields[i].applies && (kind != ExportKind::kPicture || !is_of_time) && (name != "bits" || has_choice_of_bits))
        field_widget(fields[i], usual_fields[i], project);
    }
  });
  if (kind != ExportKind::kPicture) draw_range(workspace.exporter, length);
  draw_outcome(workspace.exporter, kind, path.filename());
}

}  // namespace

void ask_to_export(Workspace& workspace, ExportKind kind) {
  constexpr std::array kTitles{"Export the clip", "Export a turntable", "Export this frame"};
  Exporter& exporter = workspace.exporter;
  exporter.range.reset();
  workspace.editor.playhead.pause();
  if (kind == ExportKind::kClip) workspace.editor.stop_looking_round();

  FileRequest request{.title = kTitles.at(static_cast<size_t>(kind)),
                      .on_chosen = [&exporter, kind](const fs::path& path) { exporter.start(kind, path); },
                      .saving = true,
                      .name = workspace.editor.suggested_name() + (kind == ExportKind::kTurntable ? "-turntable" : "")};
  for (const OutputFormat& format : kOutputFormats) {
    if (kind == ExportKind::kPicture && format.is_video) continue;
    request.endings.push_back(format.ending);
    request.descriptions.push_back(format.description);
  }
  // These are taken, but not listed.
  for (const OutputFormat& format : kOutputFormats) {
    if (!format.other_ending.empty()) request.endings.push_back(format.other_ending);
  }
  if (kind != ExportKind::kPicture && workspace.editor.project().output.transparent) request.first_ending = ".mov";
  request.draw_options = [&workspace, kind](const fs::path& path) { draw_settings(workspace, kind, path); };
  request.file_in_the_way = [&exporter, kind](const fs::path& path) {
    return exporter.plan(kind, path).first_existing();
  };
  workspace.dialog.show(request);
}

}  // namespace scumble
