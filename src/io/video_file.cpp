#include "io/video_file.h"

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/opt.h>
}

namespace scumble {
namespace {

const char* mov_flags(FormatId format, bool is_partial) {
  if (is_partial) return "+write_colr+empty_moov+frag_custom+default_base_moof";  // each frame brings its own index
  return format == FormatId::kMp4 ? "+write_colr+faststart" : "+write_colr";
}

}  // namespace

VideoFile::VideoFile(const OutputPath& output, const Codec& codec, PendingFile::Kind kind,
                     const AVFormatContext* source)
    : format_(output.format().id),
      is_partial_(kind == PendingFile::Kind::kPartial),
      doing_("write " + output.path().string()),
      file_(output.path(), kind) {
  const std::string url = ffmpeg_url(file_.path());
  const AVOutputFormat* muxer =
      av_guess_format(nullptr, ("clip" + std::string(output.format().ending)).c_str(), nullptr);
  AVFormatContext* container = nullptr;
  check_ffmpeg(avformat_alloc_output_context2(&container, muxer, nullptr, url.c_str()), doing_);
  container_.reset(container);
  if (format_ == FormatId::kMp4 || format_ == FormatId::kMov) {
    check_ffmpeg(av_opt_set(container->priv_data, "movflags", mov_flags(format_, is_partial_), 0), doing_);
  }
  AVStream* stream = allocated(avformat_new_stream(container, nullptr));
  check_ffmpeg(source != nullptr ? avcodec_parameters_copy(stream->codecpar, source->streams[0]->codecpar)
                                 : avcodec_parameters_from_context(stream->codecpar, &codec.context()),
               doing_);
  stream->time_base = codec.context().time_base;
  stream->avg_frame_rate = codec.context().framerate;
  stream->sample_aspect_ratio = codec.context().sample_aspect_ratio;
  check_ffmpeg(avio_open(&container->pb, url.c_str(), AVIO_FLAG_WRITE), doing_);
  check_ffmpeg(avformat_write_header(container, nullptr), doing_);
  header_bytes_ = avio_tell(container->pb);
}

VideoFile::~VideoFile() {
  // Only the trailer frees the frame that the GIF muxer holds back.
  if (format_ == FormatId::kGif && frame_count_ > 0 && !has_trailer_) av_write_trailer(container_.get());
  container_ = nullptr;
  if (playable_bytes_ == 0) return;
  std::error_code ignored;
  std::filesystem::resize_file(file_.path(), playable_bytes_, ignored);  // a full disk leaves part of a frame
  file_.release();
}

void VideoFile::write(AVPacket& packet) {
  // Each time is rounded from the start of the clip, so that the errors of a coarse clock do not add up.
  const AVStream& stream = *container_->streams[0];
  const auto time_of = [&](int frame) {
    return av_rescale_q(frame, av_inv_q(stream.avg_frame_rate), stream.time_base);
  };
  packet.pts = packet.dts = time_of(frame_count_);
  packet.duration = time_of(++frame_count_) - packet.pts;  // without it, players drop the last frame
  if (format_ == FormatId::kGif) av_opt_set_int(container_->priv_data, "final_delay", packet.duration, 0);
  check_ffmpeg(av_write_frame(container_.get(), &packet), doing_);
  if (!is_partial_) return;
  check_ffmpeg(av_write_frame(container_.get(), nullptr), doing_);
  avio_flush(container_->pb);
  check_ffmpeg(container_->pb->error, doing_);
  if (const int64_t bytes = avio_tell(container_->pb); bytes > header_bytes_) playable_bytes_ = bytes;
}

void VideoFile::close() {
  if (frame_count_ == 0) return;
  has_trailer_ = true;
  check_ffmpeg(av_write_trailer(container_.get()), doing_);
  check_ffmpeg(avio_closep(&container_->pb), doing_);
  if (is_partial_) playable_bytes_ = static_cast<int64_t>(std::filesystem::file_size(file_.path()));
}

void VideoFile::commit() {
  file_.commit();
  playable_bytes_ = 0;
}

}  // namespace scumble
