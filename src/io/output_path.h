#pragma once

#include <optional>

#include "io/numbered_path.h"
#include "io/output_format.h"

namespace scumble {

// Where frames go: one video, one picture, or numbered pictures if the name holds %04d or the like.
class OutputPath : public NumberedPath {
 public:
  // Throws UsageError for an unknown ending, or a numbered video.
  explicit OutputPath(std::filesystem::path file);

  const OutputFormat& format() const { return *format_; }
  bool holds_one_frame() const { return !format_->is_video && !is_numbered(); }

  // Odd sides are rounded up if the format needs that.
  glm::ivec2 encoded_size(glm::ivec2 size) const { return format_->needs_even_sides ? size + size % 2 : size; }

  // What to tell the user before pictures of this size are written here.
  std::vector<std::string> notes(glm::ivec2 size) const;

  // Throws UsageError if the format cannot hold such a clip.
  void check(const ClipFormat& clip) const;

  // One for each name, all different: "depth" turns shot_%04d.exr into shot_depth_%04d.exr. No name is this path.
  std::vector<OutputPath> for_passes(const std::vector<std::string>& names) const;

  // The first file that writing these frames would replace.
  std::optional<std::filesystem::path> first_existing(int first_frame, int frame_count) const;

 private:
  OutputPath labelled(const std::string& label) const;

  const OutputFormat* format_;
};

}  // namespace scumble
