#include "io/frame_writer.h"

#include "core/error.h"
#include "io/files.h"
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

// The user was asked only about a file that was there at the start. One that another job has written since is spared.
class SparingWriter : public FrameWriter {
 public:
  SparingWriter(OutputPath output, std::unique_ptr<FrameWriter> writer)
      : output_(std::move(output)), writer_(std::move(writer)), may_replace_(is_there(output_.path())) {}

  void write(Picture picture, int frame) override {
    if (output_.holds_one_frame() && is_taken()) refuse();
    writer_->write(std::move(picture), frame);
  }

  void finish(const std::stop_token& stop) override {
    if (output_.holds_one_frame() || !is_taken()) {
      writer_->finish(stop);
      return;
    }
    as_partial_.request_stop();
    writer_->finish(as_partial_.get_token());
    refuse();
  }

  std::filesystem::path partial_file() const override { return writer_->partial_file(); }

 private:
  bool is_taken() const { return !may_replace_ && is_there(output_.path()); }
  void refuse() const { throw Error("{} has appeared meanwhile, and is left alone", output_.path().string()); }

  OutputPath output_;
  std::unique_ptr<FrameWriter> writer_;
  bool may_replace_;
  std::stop_source as_partial_;
};

std::unique_ptr<FrameWriter> writer_for(const OutputPath& output, const ClipFormat& clip) {
  switch (output.format().id) {
    case FormatId::kPng: return std::make_unique<PictureWriter>(output, clip, write_png);
    case FormatId::kJpeg: return std::make_unique<PictureWriter>(output, clip, write_jpeg);
    case FormatId::kExr: return std::make_unique<PictureWriter>(output, clip, write_exr);
    case FormatId::kGif: return make_gif_writer(output, clip);
    default: return make_video_writer(output, clip);
  }
}

}  // namespace

std::unique_ptr<FrameWriter> make_frame_writer(const OutputPath& output, const ClipFormat& clip) {
  output.check(clip);
  if (output.is_numbered()) return writer_for(output, clip);
  return std::make_unique<SparingWriter>(output, writer_for(output, clip));
}

}  // namespace scumble
