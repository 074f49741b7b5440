#pragma once

#include <optional>

#include "io/numbered_path.h"
#include "io/still_files.h"

namespace scumble {

// Numbered PNG, JPEG or EXR pictures, read back as the frames of a clip.
class FrameSequence {
 public:
  // Takes the first and last number, or else all that are there. Every header is read now, so that a gap or another
  // size is an Error before any work is done.
  FrameSequence(NumberedPath path, std::optional<std::pair<int, int>> numbers);

  int count() const { return count_; }
  std::filesystem::path file(int index) const { return path_.file_for(first_ + index); }

  // It has alpha, or is deep, if any frame is.
  const FrameFacts& facts() const { return facts_; }

  // The last column and row are repeated to fill a larger size.
  Picture read(int index, glm::ivec2 size) const;

 private:
  void check_size(int index, glm::ivec2 size) const;

  NumberedPath path_;
  int first_ = 0;
  int count_ = 0;
  FrameFacts facts_;
};

bool is_opaque(const Picture& picture);

// Lays the picture over a colour, in sRGB as the paint was blended.
void flatten(Picture& picture, glm::vec3 background);

}  // namespace scumble
