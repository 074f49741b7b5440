#include "output/clip_job.h"

#include "core/error.h"
#include "io/files.h"

namespace scumble {
namespace {

std::vector<PassFiles> files_of(const ClipPlan& plan) {
  const Output& settings = plan.start.project.output;
  const std::vector<Pass> passes = passes_of(plan.start);
  std::vector<std::string> names(passes.size());
  std::ranges::transform(passes, names.begin(), &Pass::name);
  std::vector<PassFiles> all;
  for (const OutputPath& output : plan.output.for_passes(names)) {
    const Pass& pass = passes[all.size()];
    all.push_back(
        {pass, output, {plan.size(), settings.fps, pass.has_alpha, settings.bits == BitDepth::kSixteen, pass.is_data}});
  }
  return all;
}

std::vector<PassFiles> files_to_write(const ClipPlan& plan) {
  plan.check();
  std::vector<PassFiles> all = files_of(plan);
  std::erase_if(all, [&](const PassFiles& files) {
    return plan.skip_existing && !files.output.is_numbered() && is_there(files.output.path());
  });
  return all;
}

std::vector<std::unique_ptr<FrameWriter>> open_writers(const std::vector<PassFiles>& all) {
  std::vector<std::unique_ptr<FrameWriter>> writers;
  writers.reserve(all.size());
  for (const PassFiles& files : all) writers.push_back(make_frame_writer(files.output, files.clip));
  return writers;
}

Precision precision_of(const PassFiles& files) {
  if (files.output.format().samples == Samples::kFloats) return Precision::kFloats;
  return is_deep(files.output.format(), files.clip) ? Precision::kWords : Precision::kBytes;
}

}  // namespace

void ClipPlan::check() const {
  if (output.holds_one_frame() && frame_count > 1) {
    throw UsageError("{} holds one frame; put %04d in its name for a sequence", output.path().string());
  }
  for (const PassFiles& files : files_of(*this)) files.output.check(files.clip);
}

std::vector<std::string> ClipPlan::notes() const { return output.notes(start.project.output.size()); }

std::optional<std::filesystem::path> ClipPlan::first_existing() const {
  if (skip_existing) return std::nullopt;
  for (const PassFiles& files : files_of(*this)) {
    if (auto file = files.output.first_existing(first_frame, frame_count)) return file;
  }
  return std::nullopt;
}

ClipJob::ClipJob(ClipPlan plan)
    : plan_(std::move(plan)),
      passes_(files_to_write(plan_)),
      tasks_(list_tasks()),
      encoder_(open_writers(passes_)),
      painter_(plan_.start) {}

std::vector<ClipJob::Task> ClipJob::list_tasks() const {
  std::vector<Task> tasks;
  for (int i = 0; i < plan_.frame_count; ++i) {
    for (Task task{plan_.first_frame + i, 0}; task.pass < passes_.size(); ++task.pass) {
      if (!is_skipped(task)) tasks.push_back(task);
    }
  }
  return tasks;
}

bool ClipJob::is_skipped(Task task) const {
  const OutputPath& output = passes_[task.pass].output;
  return plan_.skip_existing && output.is_numbered() && is_there(output.file_for(task.frame));
}

FrameRequest ClipJob::request_for(Task task) {
  const PassFiles& files = passes_[task.pass];
  FrameStats* stats = plan_.measure && files.pass.name.empty() ? &stats_.emplace_back() : nullptr;
  return {task.frame, files.pass, files.clip.size, precision_of(files), {.cull = plan_.cull, .stats = stats}};
}

bool ClipJob::step() {
  if (!in_hand_) {
    for (; next_task_ < tasks_.size() && is_skipped(tasks_[next_task_]); ++next_task_) ++skipped_;
    if (next_task_ == tasks_.size()) return encoder_.finish();
    if (!encoder_.wait_for_room()) return false;
    in_hand_ = request_for(tasks_[next_task_]);
  }
  if (std::optional<Picture> picture = painter_.step(*in_hand_)) {
    const Task task = tasks_[next_task_++];
    encoder_.push(task.pass, std::move(*picture), task.frame);
    in_hand_.reset();
  }
  time_left_.note(share_done());
  return false;
}

int ClipJob::frames_written() const {
  const size_t done = encoder_.pictures_written() + skipped_;
  return done < tasks_.size() ? tasks_[done].frame - plan_.first_frame : plan_.frame_count;
}

double ClipJob::share_done() const {
  if (tasks_.empty()) return 1;
  return (static_cast<double>(next_task_) + (in_hand_ ? painter_.share_done() : 0)) /
         static_cast<double>(tasks_.size());
}

}  // namespace scumble
