#include <nlohmann/json.hpp>

#include <cmath>

#include "app/commands.h"
#include "app/terminal_job.h"
#include "core/error.h"
#include "core/median.h"
#include "gl/driver.h"
#include "io/files.h"
#include "output/clip_job.h"
#include "platform/headless_context.h"
#include "platform/process.h"

namespace scumble {
namespace {

ClipPlan plan_clip(const Options& options) {
  if (options.skip_existing && options.overwrite) throw UsageError("give --skip-existing or --overwrite, not both");
  const OutputPath output(options.output);
  const Shot start = open_with_options(options);
  check_project(start.project);
  auto [first, last] = frame_range(options, start.project);
  if (output.holds_one_frame() && options.range.empty()) last = first;
  ClipPlan plan{output, start, first, last - first + 1, options.skip_existing, !options.no_cull, options.stats};
  plan.check();

  return plan;
}

void print_stats(const std::vector<FrameStats>& frames) {
  if (frames.empty()) {  // all were skipped
    fmt::print("{}\n", nlohmann::json{{"frames", 0}}.dump());
    return;
  }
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
  if (const auto existing = plan.first_existing(); existing && !options.overwrite) refuse_existing(*existing);
  print_notes(plan.notes());

  const HeadlessContext context;
  gl::load_driver(HeadlessContext::loader());
  catch_interrupts();
  ClipJob job(plan);
  for (ProgressLine progress; !job.step();) {
    if (was_interrupted()) throw Error("{}: {}", options.output, job.cancel());
    progress.show(job.frames_written(), plan.frame_count, job.share_done(), job.time_left());
  }
  if (options.stats) print_stats(job.stats());
}

}  // namespace scumble
