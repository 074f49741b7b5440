#include "io/frame_writer.h"

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/opt.h>
}

#include "core/error.h"
#include "io/files.h"

namespace scumble {
namespace {

class PictureWriter : public FrameWriter {
 public:
  PictureWriter(OutputPath output, const ClipFormat& clip)
      : output_(std::move(output)), codec_(output_.format(), clip) {
    const PendingFile trial(output_.file_for(0));  // a folder that cannot be written is found before any painting
  }

  void write(const Image& picture, int frame) override {
    codec_.encode(picture, [&](AVPacket& packet) {
      write_file(output_.file_for(frame),
                 {reinterpret_cast<const char*>(packet.data), static_cast<size_t>(packet.size)});
    });
  }

  void finish() override {}

 private:
  OutputPath output_;
  Codec codec_;
};

class VideoWriter : public FrameWriter {
 public:
  VideoWriter(const OutputPath& output, const ClipFormat& clip)
      : doing_("write " + output.path().string()), file_(output.path()), codec_(output.format(), clip) {
    const bool mp4 = output.format() == OutputFormat::kMp4;
    const std::string url = "file:" + file_.path().string();  // or a name with a colon is taken for a protocol
    AVFormatContext* container = nullptr;
    check_ffmpeg(avformat_alloc_output_context2(&container, nullptr, mp4 ? "mp4" : "avi", url.c_str()), doing_);
    container_.reset(container);
    if (mp4) av_opt_set(container->priv_data, "movflags", "+faststart+write_colr", 0);
    stream_ = avformat_new_stream(container, nullptr);
    check_ffmpeg(avcodec_parameters_from_context(stream_->codecpar, &codec_.context()), doing_);
    stream_->time_base = codec_.context().time_base;
    stream_->avg_frame_rate = codec_.context().framerate;
    check_ffmpeg(avio_open(&container->pb, url.c_str(), AVIO_FLAG_WRITE), doing_);
    check_ffmpeg(avformat_write_header(container, nullptr), doing_);
  }

  void write(const Image& picture, int /*frame*/) override {
    codec_.encode(picture, [this](AVPacket& packet) { write_packet(packet); });
  }

  void finish() override {
    codec_.drain([this](AVPacket& packet) { write_packet(packet); });
    check_ffmpeg(av_write_trailer(container_.get()), doing_);
    check_ffmpeg(avio_closep(&container_->pb), doing_);
    file_.commit();
  }

 private:
  struct Close {
    void operator()(AVFormatContext* container) const {
      avio_closep(&container->pb);
      avformat_free_context(container);
    }
  };

  void write_packet(AVPacket& packet) {
    av_packet_rescale_ts(&packet, codec_.context().time_base, stream_->time_base);
    check_ffmpeg(av_write_frame(container_.get(), &packet), doing_);
  }

  std::string doing_;
  PendingFile file_;
  Codec codec_;
  std::unique_ptr<AVFormatContext, Close> container_;
  AVStream* stream_ = nullptr;
};

}  // namespace

std::unique_ptr<FrameWriter> make_frame_writer(const OutputPath& output, const ClipFormat& clip) {
  if (output.format() == OutputFormat::kPng) return std::make_unique<PictureWriter>(output, clip);
  return std::make_unique<VideoWriter>(output, clip);
}

}  // namespace scumble
