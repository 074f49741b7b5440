#pragma once

#include "editor/editor.h"
#include "editor/take.h"
#include "output/clip_job.h"

namespace scumble {

// Records the viewport, and writes pictures and clips while the window stays live. It reports through the editor.
class Exporter {
 public:
  explicit Exporter(Editor& editor) : editor_(editor) {}

  void start_recording();
  void stop_recording();
  bool is_recording() const { return recording_; }
  double recorded_seconds() const { return take_ ? take_->seconds() : 0; }
  int recorded_frames() const { return take_ ? take_->frame_count(editor_.project().output.fps) : 0; }

  // The last recording is kept, so that it can be saved again after a cancel, a failure or a change of size.
  bool has_recording() const { return take_ && !recording_; }
  bool has_unsaved_recording() const { return take_ && !take_saved_; }

  void save_recording(const std::filesystem::path& path);
  void save_turntable(const std::filesystem::path& path);
  void save_picture(const std::filesystem::path& path);

  // Null unless a file is being written.
  const ClipJob* job() const { return job_.get(); }
  void cancel();

  // Once for each frame of the window: notes what the viewport shows, and paints some of the job.
  void tick();

 private:
  void start(const std::filesystem::path& path, int frame_count, const Shot& first);
  void run_job();

  Editor& editor_;
  std::shared_ptr<Take> take_;
  bool recording_ = false;
  bool take_saved_ = false;
  Stopwatch recording_clock_;
  std::unique_ptr<ClipJob> job_;
  std::shared_ptr<const Take> take_in_job_;
};

}  // namespace scumble
