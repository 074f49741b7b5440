#pragma once

#include "editor/editor.h"
#include "output/clip_job.h"
#include "ui/gl_thread.h"

namespace scumble {

enum class ExportKind : uint8_t { kClip, kTurntable, kPicture };

struct ExportProgress {
  double share = 0;
  int frames_written = 0;
  std::string time_left;
};

// Writes pictures and clips on another thread. It reports through the editor.
class Exporter {
 public:
  explicit Exporter(Editor& editor) : editor_(editor) {}
  ~Exporter() { cancel(); }
  Exporter(const Exporter&) = delete;
  Exporter& operator=(const Exporter&) = delete;

  // As `--range` and `--skip-existing`.
  std::optional<std::pair<int, int>> range;
  bool skip_existing = false;

  // The project that would be painted.
  Shot start_for(ExportKind kind) const;

  // Pictures of several frames get a number in their name. Throws UsageError if the format will not do.
  ClipPlan plan(ExportKind kind, std::filesystem::path path) const;
  void start(ExportKind kind, const std::filesystem::path& path);

  // Null unless a file is being written.
  const ClipPlan* job() const { return job_ ? &*job_ : nullptr; }
  ExportProgress progress() const;

  // The job ends after the picture in hand.
  void cancel() { is_cancelled_ = true; }
  bool is_cancelled() const { return is_cancelled_; }

  // Once for each frame of the window: reports a job that has ended.
  void tick();

 private:
  Message write(const ClipPlan& plan);

  Editor& editor_;
  std::optional<ClipPlan> job_;
  std::future<Message> outcome_;
  std::atomic<bool> is_cancelled_ = false;
  mutable std::mutex mutex_;
  ExportProgress progress_;
  std::optional<GlThread> thread_;  // last, so that it stops before the rest is destroyed
};

}  // namespace scumble
