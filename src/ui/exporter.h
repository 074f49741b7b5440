#pragma once

#include "editor/editor.h"
#include "output/clip_job.h"

namespace scumble {

enum class ExportKind : uint8_t { kClip, kTurntable, kPicture };

// Writes pictures and clips while the window stays live. It reports through the editor.
class Exporter {
 public:
  explicit Exporter(Editor& editor) : editor_(editor) {}

  // As `--range` and `--skip-existing`.
  std::optional<std::pair<int, int>> range;
  bool skip_existing = false;

  // The project that would be painted.
  Shot start_for(ExportKind kind) const;

  // Pictures of several frames get a number in their name. Throws UsageError if the format will not do.
  ClipPlan plan(ExportKind kind, std::filesystem::path path) const;
  void start(ExportKind kind, const std::filesystem::path& path);

  // Null unless a file is being written.
  const ClipJob* job() const { return job_.get(); }
  void cancel();

  // Once for each frame of the window: paints some of the job.
  void tick();

 private:
  void run_job();

  Editor& editor_;
  std::unique_ptr<ClipJob> job_;
  std::vector<std::string> notes_;
};

}  // namespace scumble
