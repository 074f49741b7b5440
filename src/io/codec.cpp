#include "io/codec.h"

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavutil/opt.h>
#include <libswscale/swscale.h>
}

#include "core/error.h"

namespace scumble {
namespace {

const char* encoder_name(OutputFormat format) {
  switch (format) {
    case OutputFormat::kMp4: return "libx264";
    case OutputFormat::kAvi: return "rawvideo";
    case OutputFormat::kPng: break;
  }
  return "png";
}

void configure_h264(AVCodecContext& context) {
  context.pix_fmt = AV_PIX_FMT_YUV420P;
  context.colorspace = AVCOL_SPC_BT709;
  context.color_primaries = AVCOL_PRI_BT709;
  context.color_trc = AVCOL_TRC_BT709;
  context.color_range = AVCOL_RANGE_MPEG;
  context.chroma_sample_location = AVCHROMA_LOC_CENTER;  // where swscale puts it
  context.flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
  context.thread_count = 0;
  // Bristle marks need a high quality; a slower preset would only make the file smaller.
  av_opt_set(context.priv_data, "crf", "16", 0);
  av_opt_set(context.priv_data, "preset", "veryfast", 0);
}

void configure(AVCodecContext& context, OutputFormat format, const ClipFormat& clip) {
  context.width = clip.size.x;
  context.height = clip.size.y;
  context.framerate = av_d2q(clip.fps, 100000);
  context.time_base = av_inv_q(context.framerate);
  switch (format) {
    case OutputFormat::kMp4: configure_h264(context); break;
    case OutputFormat::kAvi: context.pix_fmt = clip.transparent ? AV_PIX_FMT_BGRA : AV_PIX_FMT_BGR24; break;
    case OutputFormat::kPng:
      context.pix_fmt = clip.transparent ? AV_PIX_FMT_RGBA : AV_PIX_FMT_RGB24;
      context.compression_level = 2;
      av_opt_set(context.priv_data, "pred", "up", 0);
      break;
  }
}

}  // namespace

void check_ffmpeg(int status, std::string_view doing) {
  if (status >= 0) return;
  std::array<char, AV_ERROR_MAX_STRING_SIZE> words{};
  av_strerror(status, words.data(), words.size());
  throw Error("cannot {}: {}", doing, words.data());
}

void Codec::Free::operator()(AVCodecContext* context) const { avcodec_free_context(&context); }
void Codec::Free::operator()(AVFrame* frame) const { av_frame_free(&frame); }
void Codec::Free::operator()(AVPacket* packet) const { av_packet_free(&packet); }
void Codec::Free::operator()(SwsContext* converter) const { sws_freeContext(converter); }

Codec::Codec(OutputFormat format, const ClipFormat& clip) : frame_(av_frame_alloc()), packet_(av_packet_alloc()) {
  av_log_set_level(AV_LOG_QUIET);  // every failure comes back as a status, and is reported once
  const AVCodec* encoder = avcodec_find_encoder_by_name(encoder_name(format));
  if (encoder == nullptr) throw Error("this system's FFmpeg has no {} encoder", encoder_name(format));
  context_.reset(avcodec_alloc_context3(encoder));
  configure(*context_, format, clip);
  check_ffmpeg(avcodec_open2(context_.get(), encoder, nullptr),
               fmt::format("encode {}x{} pictures", clip.size.x, clip.size.y));

  frame_->width = clip.size.x;
  frame_->height = clip.size.y;
  frame_->format = context_->pix_fmt;
  frame_->pts = 0;
  check_ffmpeg(av_frame_get_buffer(frame_.get(), 0), "make room for a frame");

  const bool to_yuv = format == OutputFormat::kMp4;
  converter_.reset(sws_getContext(clip.size.x, clip.size.y, AV_PIX_FMT_RGBA, clip.size.x, clip.size.y,
                                  context_->pix_fmt, to_yuv ? SWS_BILINEAR | SWS_ACCURATE_RND : SWS_POINT, nullptr,
                                  nullptr, nullptr));
  if (!converter_) throw Error("cannot convert {}x{} pictures", clip.size.x, clip.size.y);
  if (to_yuv) {
    // Left alone, swscale converts as BT.601 whatever the tags say.
    const int* matrix = sws_getCoefficients(SWS_CS_ITU709);
    constexpr int kUnity = 1 << 16;
    sws_setColorspaceDetails(converter_.get(), matrix, 1, matrix, 0, 0, kUnity, kUnity);
  }
}

void Codec::encode(const Image& picture, const PacketSink& sink) {
  check_ffmpeg(av_frame_make_writable(frame_.get()), "make room for a frame");
  const std::array<const uint8_t*, 4> planes{&picture.pixels.front().r};
  const std::array<int, 4> strides{picture.size.x * static_cast<int>(sizeof(Pixel))};
  sws_scale(converter_.get(), planes.data(), strides.data(), 0, picture.size.y, frame_->data, frame_->linesize);
  send(frame_.get(), sink);
  ++frame_->pts;
}

void Codec::drain(const PacketSink& sink) { send(nullptr, sink); }

void Codec::send(const AVFrame* frame, const PacketSink& sink) {
  check_ffmpeg(avcodec_send_frame(context_.get(), frame), "encode a frame");
  while (true) {
    const int status = avcodec_receive_packet(context_.get(), packet_.get());
    if (status == AVERROR(EAGAIN) || status == AVERROR_EOF) return;
    check_ffmpeg(status, "encode a frame");
    packet_->duration = 1;  // without it, players drop the last frame
    sink(*packet_);
    av_packet_unref(packet_.get());
  }
}

}  // namespace scumble
