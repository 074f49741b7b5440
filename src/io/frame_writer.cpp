#include "io/frame_writer.h"

#include "io/gif_writer.h"
#include "io/still_files.h"
#include "io/video_writer.h"

namespace scumble {
namespace {

class PictureWriter : public FrameWriter {
 public:
  using Encode = decltype(&write_png);

  PictureWriter(OutputPath output, const ClipFormat& clip, Encode encode)
      : output_(std::move(output)), clip_(clip), encode_(encode) {
    const PendingFile trial(output_.file_for(0));  // a folder that cannot be written is found before any painting
  }

  void write(Picture picture, int frame) override {
    PendingFile file(output_.file_for(frame));
    encode_(file, picture, clip_);
    file.commit();
  }

 private:
  OutputPath output_;
  ClipFormat clip_;
  Encode encode_;
};

}  // namespace

std::unique_ptr<FrameWriter> make_frame_writer(const OutputPath& output, const ClipFormat& clip) {
  output.check(clip);
  switch (output.format().id) {
    case FormatId::kPng: return std::make_unique<PictureWriter>(output, clip, write_png);
    case FormatId::kJpeg: return std::make_unique<PictureWriter>(output, clip, write_jpeg);
    case FormatId::kExr: return std::make_unique<PictureWriter>(output, clip, write_exr);
    case FormatId::kGif: return make_gif_writer(output, clip);
    default: return make_video_writer(output, clip);
  }
}

}  // namespace scumble
