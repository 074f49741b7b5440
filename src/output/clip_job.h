#pragma once

#include "output/encoder_thread.h"
#include "output/frame_painter.h"
#include "output/time_left.h"

namespace scumble {

// What to paint, and where to put it. A still is a clip of one frame.
struct ClipPlan {
  OutputPath output;  // of the painting; each pass goes beside it
  Shot start;         // its project has the output's settings
  int first_frame = 0;
  int frame_count = 1;
  bool skip_existing = false;
  bool cull = true;
  bool measure = false;

  // Of the pictures in the files.
  glm::ivec2 size() const { return output.encoded_size(start.project.output.size()); }

  // Throws UsageError if the format cannot hold what is asked for.
  void check() const;

  // What to tell the user before starting, a line each.
  std::vector<std::string> notes() const;

  // The first file, of any pass, that the job would replace.
  std::optional<std::filesystem::path> first_existing() const;
};

// One pass, and where and how it is written.
struct PassFiles {
  Pass pass;
  OutputPath output;
  ClipFormat clip;
};

// Paints a clip a little at a time, so that its caller can show progress in between. It replaces files without asking.
// Destroying it early is a cancel().
class ClipJob {
 public:
  // Checks the plan and opens the files.
  explicit ClipJob(ClipPlan plan);

  // Does a step of the painting, or waits a moment for the encoder. Says whether the files are complete.
  bool step();

  // Writes what has been painted, and ends the job. Gives "cancelled", and what was kept.
  std::string cancel() { return encoder_.cancel(); }

  const ClipPlan& plan() const { return plan_; }

  // Those that were skipped count too.
  int frames_written() const;

  // From 0 to 1, of what there was to paint.
  double share_done() const;

  // Empty at first.
  const std::string& time_left() const { return time_left_.text(); }

  // One for each frame of the painting, if the plan says to measure.
  const std::vector<FrameStats>& stats() const { return stats_; }

 private:
  struct Task {
    int frame;
    uint32_t pass;
  };

  std::vector<Task> list_tasks() const;
  bool is_skipped(Task task) const;
  FrameRequest request_for(Task task);

  ClipPlan plan_;
  std::vector<PassFiles> passes_;
  std::vector<Task> tasks_;
  EncoderThread encoder_;
  FramePainter painter_;
  size_t next_task_ = 0;
  size_t skipped_ = 0;  // of the tasks, since another job did them meanwhile
  std::optional<FrameRequest> in_hand_;
  TimeLeft time_left_;
  std::vector<FrameStats> stats_;
};

}  // namespace scumble
