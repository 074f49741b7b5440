#pragma once

#include "io/frame_writer.h"

namespace scumble {

std::unique_ptr<FrameWriter> make_video_writer(const OutputPath& output, const ClipFormat& clip);

}  // namespace scumble
