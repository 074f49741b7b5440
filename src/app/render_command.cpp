#include <nlohmann/json.hpp>

#include <cmath>

#include "app/commands.h"
#include "core/error.h"
#include "core/median.h"
#include "gl/driver.h"
#include "io/files.h"
#include "output/clip_job.h"
#include "platform/headless_context.h"
#include "platform/process.h"
#include "project/camera.h"

namespace scumble {
namespace {

ClipPlan plan_clip(const Options& options) {
  const OutputPath output(options.output);
  Shot start = open_with_options(options);
  start.project.camera = framed_camera(start.project);
  const Output& settings = start.project.output;
  check_format(output, settings);
  auto [first, last] = frame_range(options, settings);
  if (output.holds_one_frame()) {
    if (!options.range.empty() && last != first)
      throw UsageError("{} holds one frame; put %04d in its name for a sequence", options.output);
    last = first;
  }
  print_warnings(start.project);
  return {output,           settings,     first, last - first + 1, [start](int frame) { return shot_at(start, frame); },
          !options.no_cull, options.stats};
}

// A terminal gets one line that is rewritten. A log gets a line now and then.
class Progress {
 public:
  Progress() = default;
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() {
    if (terminal_) std::fputs("\r\x1b[K", stderr);
  }

  void show(const ClipJob& job) {
    if (since_shown_.seconds() < (terminal_ ? 0.1 : 10)) return;
    since_shown_.restart();
    fmt::print(stderr, "frame {} of {}{}", job.frames_written(), job.plan().frame_count, terminal_ ? '\r' : '\n');
  }

 private:
  bool terminal_ = stderr_is_terminal();
  Stopwatch since_shown_;
};

void print_stats(const std::vector<FrameStats>& frames) {
  std::vector<double> totals;
  std::vector<size_t> strokes;
  std::map<std::string, std::vector<double>> passes;
  for (const FrameStats& frame : frames) {
    totals.push_back(0);
    strokes.push_back(frame.strokes_drawn);
    for (const auto& [name, ms] : frame.pass_ms) {
      passes[name].push_back(ms);
      totals.back() += ms;
    }
  }
  const auto typical_ms = [](const std::vector<double>& times) { return std::round(1000 * median(times)) / 1000; };
  nlohmann::ordered_json stats{
      {"frame_ms", typical_ms(totals)}, {"frames", frames.size()}, {"strokes_drawn", median(strokes)}};
  for (const auto& [name, times] : passes) stats["pass_ms"][name] = typical_ms(times);
  stats["renderer"] = gl::renderer_name();
  fmt::print("{}\n", stats.dump());
}

}  // namespace

void run_render(const Options& options) {
  const ClipPlan plan = plan_clip(options);
  const auto existing = plan.output.first_existing(plan.first_frame, plan.frame_count);
  if (existing && !options.overwrite) refuse_existing(*existing);
  if (const glm::ivec2 size = encoded_size(plan.output, plan.settings); size != plan.settings.size()) {
    fmt::print(stderr, "scumble: warning: H.264 needs even sides, so the video is {}x{}\n", size.x, size.y);
  }

  const HeadlessContext context;
  gl::load_driver(HeadlessContext::loader());
  catch_interrupts();
  ClipJob job(plan);
  for (Progress progress; !job.step(); progress.show(job)) {
    if (was_interrupted()) throw Error("{}: cancelled", options.output);
  }
  if (options.stats) print_stats(job.stats());
}

}  // namespace scumble
