#include "ui/exporter.h"

#include <fmt/format.h>

#include "io/project_needs.h"
#include "project/fields.h"
#include "project/keys.h"

namespace scumble {

Shot Exporter::start_for(ExportKind kind) const {
  Shot start = editor_.start();
  if (kind == ExportKind::kPicture) return start;
  Output& output = (start.project = editor_.project()).output;
  if (kind == ExportKind::kClip) return start;

  // It goes round from the present view, in as many whole loops of an animation as come nearest to the usual length.
  const Shot shown = editor_.shot();
  if (!is_camera_free(start.project)) set_camera_free(start.project, shown.project.camera);
  stop_spin(start.project);
  apply_keys(start.project.keys, all_fields(start.project), shown.seconds);
  std::erase_if(start.project.keys, [](const auto& entry) { return !ends_as_it_began(entry.first, entry.second); });
  const double loop = std::max(natural_length(start.project), 1.0);
  const double loops = std::max(std::round(kUsualSeconds * output.fps / loop), 1.0);
  if (output.frames == 0 && output.seconds == 0)
    output.frames = static_cast<int>(std::min<double>(std::round(loops * loop), kMostFrames));
  if (output.turn == Turn::kAuto) output.turn = Turn::kCamera;

  return start;
}

ClipPlan Exporter::plan(ExportKind kind, std::filesystem::path path) const {
  const Shot start = start_for(kind);
  refuse_missing(start.project);
  check_names(start.project);
  const int end = clip_length(start.project) - 1;
  auto [first, last] = range.value_or(std::pair(0, end));
  last = std::min(last, end);
  first = std::min(first, last);
  if (kind == ExportKind::kPicture) first = last = editor_.playhead.frame();
  if (kind != ExportKind::kPicture && OutputPath(path).holds_one_frame())
    path.replace_filename(path.stem().string() + "_%04d" + path.extension().string());
  ClipPlan plan{OutputPath(path), start, first, last - first + 1, skip_existing && OutputPath(path).is_numbered()};
  plan.check();
  return plan;
}

void Exporter::start(ExportKind kind, const std::filesystem::path& path) {
  editor_.attempt([&] {
    const ClipPlan planned = plan(kind, path);
    GlThread& thread = thread_.emplace();
    is_cancelled_ = false;
    progress_ = {};
    outcome_ = thread.run([this, planned] { return write(planned); });
    job_ = planned;
  });
}

Message Exporter::write(const ClipPlan& plan) {
  const std::vector<std::string> notes = plan.notes();  // later, the job's own partial file would pass for another's
  ClipJob job(plan);
  while (!job.step()) {
    if (is_cancelled_) return {"Export " + job.cancel()};
    const std::scoped_lock lock(mutex_);
    progress_ = {job.share_done(), job.frames_written(), job.time_left()};
  }
  const std::string length = plan.frame_count > 1 ? fmt::format(", {} frames", plan.frame_count) : "";
  return {fmt::format("Wrote {} ({}x{}{}){}{}", plan.output.path().string(), plan.size().x, plan.size().y, length,
                      notes.empty() ? "" : "; ", fmt::join(notes, "; ")),
          notes.empty() ? Message::Kind::kNews : Message::Kind::kWarning};
}

ExportProgress Exporter::progress() const {
  const std::scoped_lock lock(mutex_);
  return progress_;
}

void Exporter::tick() {
  if (!has_result(outcome_)) return;
  editor_.attempt([&] {
    const Message outcome = outcome_.get();
    editor_.tell(outcome.text, outcome.kind);
  });
  job_.reset();
  thread_.reset();
}

}  // namespace scumble
