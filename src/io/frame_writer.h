#pragma once

#include "io/codec.h"

namespace scumble {

// Takes a clip's frames in order. Destroyed before finish(), it leaves no video and no half-written picture.
class FrameWriter {
 public:
  FrameWriter() = default;
  virtual ~FrameWriter() = default;
  FrameWriter(const FrameWriter&) = delete;
  FrameWriter& operator=(const FrameWriter&) = delete;

  virtual void write(const Image& picture, int frame) = 0;
  virtual void finish() = 0;
};

std::unique_ptr<FrameWriter> make_frame_writer(const OutputPath& output, const ClipFormat& clip);

}  // namespace scumble
