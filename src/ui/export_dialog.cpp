#include "ui/export_dialog.h"

#include <fmt/core.h>

#include "core/error.h"
#include "io/files.h"
#include "output/render_call.h"
#include "project/fields.h"
#include "ui/field_widget.h"
#include "ui/size_picker.h"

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

// Gives what to tell the user.
std::string copy_command(const Workspace& workspace, ExportKind kind, const fs::path& path) {
  try {
    ImGui::SetClipboardText(render_call(workspace.exporter.plan(kind, path), workspace.editor.file()).c_str());
    return "The command is on the clipboard";
  } catch (const std::exception& failure) {
    return describe(failure);
  }
}

// The few that most exports need, or all the others.
void draw_fields(Workspace& workspace, ExportKind kind, const fs::path& path, bool are_usual) {
  constexpr std::array<std::string_view, 4> kUsual{"fps", "seconds", "transparent", "supersample"};
  const auto* format = std::ranges::find(kOutputFormats, ending_of(path), &OutputFormat::ending);
  const bool has_choice_of_bits = format != kOutputFormats.end() && format->samples == Samples::kBytesOrWords;
  workspace.editor.edit([&](Project& project) {
    Project usual;
    const std::vector<Field> fields = output_group(project).fields;
    const std::vector<Field> usual_fields = output_group(usual).fields;
    for (size_t i = 0; i < fields.size(); ++i) {
      const std::string_view name = fields[i].info->name;
      const bool is_of_time = name == "fps" || name == "frames" || name == "seconds" || name.starts_with("turn");
      const bool applies =
          fields[i].applies && (kind != ExportKind::kPicture || !is_of_time) && (name != "bits" || has_choice_of_bits);
      if (applies && are_usual == (std::ranges::count(kUsual, name) > 0))
        field_row(workspace, project, fields[i], usual_fields[i]);
    }
  });
}

void draw_settings(Workspace& workspace, ExportKind kind, const fs::path& path) {
  row_label("size");
  workspace.editor.edit([](Project& project) { size_picker(project.output); });
  draw_fields(workspace, kind, path, true);
  ImGui::Spacing();
  draw_outcome(workspace.exporter, kind, path.filename());
  ImGui::Spacing();
  if (!fold("More", false)) return;
  draw_fields(workspace, kind, path, false);
  if (kind != ExportKind::kPicture)
    draw_range(workspace.exporter, clip_length(workspace.exporter.start_for(kind).project));
}

}  // namespace

void ask_to_export(Workspace& workspace, ExportKind kind) {
  constexpr std::array kTitles{"Export a video", "Export a turntable", "Export this frame"};
  Exporter& exporter = workspace.exporter;
  if (!workspace.editor.attempt([&] { refuse_missing(workspace.editor.project()); })) {
    workspace.shows.missing_files = true;
    return;
  }
  exporter.range.reset();
  exporter.skip_existing = false;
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
  request.verb = "Export";
  request.on_cancelled = [&workspace, before = workspace.editor.project().output] {
    workspace.editor.edit([&](Project& draft) { draft.output = before; });
  };
  request.draw_options = [&workspace, kind](const fs::path& path) { draw_settings(workspace, kind, path); };
  request.draw_extra_button = [&workspace, kind](const fs::path& path, std::string& news) {
    if (button(icon::kTerminal + std::string("  Copy command line###copy"))) news = copy_command(workspace, kind, path);
    tooltip("The call that writes these same files without a window: for a script, or for another machine.");
  };
  request.file_in_the_way = [&exporter, kind](const fs::path& path) {
    return exporter.plan(kind, path).first_existing();
  };
  workspace.dialog.show(request);
}

}  // namespace scumble
