#pragma once

#include <memory>
#include <stop_token>

#include "core/image.h"
#include "io/output_path.h"

namespace scumble {

// Takes a clip's frames in order, in either kind of Picture. However it ends, it leaves no half-written picture, and
// replaces an earlier video only with a whole one.
class FrameWriter {
 public:
  FrameWriter() = default;
  virtual ~FrameWriter() = default;
  FrameWriter(const FrameWriter&) = delete;
  FrameWriter& operator=(const FrameWriter&) = delete;

  virtual void write(Picture picture, int frame) = 0;

  // Gives a video its name. If `stop` is requested before that, the video is closed and left as its partial file.
  virtual void finish(const std::stop_token& /*stop*/) {}

  // The video that plays the frames so far. Empty if there is none.
  virtual std::filesystem::path partial_file() const { return {}; }
};

// Throws if the format cannot hold the clip, or the folder cannot be written. The size must be an encoded_size().
std::unique_ptr<FrameWriter> make_frame_writer(const OutputPath& output, const ClipFormat& clip);

}  // namespace scumble
