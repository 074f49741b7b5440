#include "ui/exporter.h"

#include <fmt/core.h>

namespace scumble {

void Exporter::start_recording() {
  take_ = std::make_shared<Take>();
  take_->add(0, editor_.shot());
  take_saved_ = false;
  recording_ = true;
  recording_clock_.restart();
  editor_.tell("Recording. Move the view and change anything; it is painted at full size when you stop.");
}

void Exporter::stop_recording() {
  take_->add(recording_clock_.seconds(), editor_.shot());
  recording_ = false;
  editor_.tell(fmt::format("Recorded {:.1f} seconds", take_->seconds()));
}

void Exporter::save_recording(const std::filesystem::path& path) {
  const float fps = editor_.project().output.fps;
  start(path, recorded_frames(), take_->shot_at(0, fps));
  take_in_job_ = take_;
}

void Exporter::save_turntable(const std::filesystem::path& path) {
  Shot first = editor_.shot();
  first.project.spin = {};
  start(path, clip_length(first.project.output), first);
}

void Exporter::save_picture(const std::filesystem::path& path) { start(path, 1, editor_.shot()); }

void Exporter::start(const std::filesystem::path& path, int frame_count, const Shot& first) {
  take_in_job_ = nullptr;
  editor_.attempt([&] { job_ = std::make_unique<ClipJob>(ClipPlan{OutputPath(path), first, 0, frame_count}); });
}

void Exporter::cancel() {
  editor_.attempt([&] { editor_.tell("Export " + job_->cancel()); });
  job_ = nullptr;
}

void Exporter::tick() {
  if (recording_) take_->add(recording_clock_.seconds(), editor_.shot());
  if (job_ && !editor_.attempt([&] { run_job(); })) job_ = nullptr;
}

void Exporter::run_job() {
  constexpr double kSlice = 80;  // ms between frames of the window, so that drawing it takes little from the job
  for (const Stopwatch slice; slice.milliseconds() < kSlice;) {
    if (!job_->step()) continue;
    const ClipPlan& plan = job_->plan();
    const glm::ivec2 size = plan.size();
    const std::string length = plan.frame_count > 1 ? fmt::format(", {} frames", plan.frame_count) : "";
    editor_.tell(fmt::format("Wrote {} ({}x{}{})", plan.output.path().string(), size.x, size.y, length));
    take_saved_ = take_saved_ || take_in_job_ == take_;
    job_ = nullptr;
    return;
  }
}

}  // namespace scumble
