#include "output/clip_job.h"

#include "core/error.h"

namespace scumble {
namespace {

std::unique_ptr<FrameWriter> open_writer(const ClipPlan& plan, glm::ivec2 size) {
  check_format(plan.output, plan.settings);
  return make_frame_writer(plan.output, {size, plan.settings.fps, plan.settings.transparent});
}

}  // namespace

void check_format(const OutputPath& output, const Output& settings) {
  if (settings.transparent && !output.holds_alpha()) {
    throw UsageError("{}: MP4 cannot be transparent; use .png or .avi", output.path().string());
  }
}

glm::ivec2 encoded_size(const OutputPath& output, const Output& settings) {
  return output.format() == OutputFormat::kMp4 ? settings.size() + settings.size() % 2 : settings.size();
}

ClipJob::ClipJob(ClipPlan plan)
    : plan_(std::move(plan)),
      size_(encoded_size(plan_.output, plan_.settings)),
      encoder_(open_writer(plan_, size_), plan_.frame_count) {}

bool ClipJob::step() {
  if (painted_ == plan_.frame_count) return encoder_.wait_until_done(std::chrono::milliseconds(20));

  FrameStats* stats = plan_.measure ? &stats_.emplace_back() : nullptr;
  const int frame = plan_.first_frame + painted_;
  Shot shot = plan_.shot_for(frame);
  // The output may have been changed in the middle of a recording, and a file has only one size.
  shot.project.output.width = size_.x;
  shot.project.output.height = size_.y;
  shot.project.output.transparent = plan_.settings.transparent;
  Image picture = renderer_.render(shot, size_, {.cull = plan_.cull, .stats = stats}).read();
  end_pass(stats, "read_back");
  encoder_.push(std::move(picture), frame);
  ++painted_;
  return false;
}

}  // namespace scumble
