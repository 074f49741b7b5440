#include "io/codec.h"

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/opt.h>
#include <libswscale/swscale.h>
}

#include <cmath>

#include "core/error.h"

namespace scumble {
namespace {

struct Recipe {
  const char* encoder;
  AVPixelFormat opaque;
  AVPixelFormat transparent;
  const char* options = "";
  bool is_yuv = false;
};

// Bristle marks need a high quality; slower presets would only make the files smaller.
Recipe recipe_for(FormatId format, bool deep) {
  switch (format) {
    case FormatId::kMp4:
      return {"libx264", AV_PIX_FMT_YUV420P, AV_PIX_FMT_NONE, "crf=16:preset=veryfast:tune=zerolatency", true};
    case FormatId::kMov:
      return {"prores_ks", AV_PIX_FMT_YUV444P10, AV_PIX_FMT_YUVA444P10, "profile=4444:vendor=apl0", true};
    case FormatId::kWebm:  // the real-time deadline is quicker, but lets a slow fade fall behind
      return {"libvpx-vp9", AV_PIX_FMT_YUV420P, AV_PIX_FMT_YUVA420P,
              "crf=16:deadline=good:cpu-used=4:row-mt=1:lag-in-frames=0:auto-alt-ref=0", true};
    case FormatId::kMkv:
      return {"ffv1", deep ? AV_PIX_FMT_GBRP16 : AV_PIX_FMT_0RGB32, deep ? AV_PIX_FMT_GBRAP16 : AV_PIX_FMT_RGB32};
    case FormatId::kGif: return {"gif", AV_PIX_FMT_PAL8, AV_PIX_FMT_NONE};
    default: return {"rawvideo", AV_PIX_FMT_BGR24, AV_PIX_FMT_BGRA};
  }
}

// 23.976, 23.98, 29.97 and the like stand for N*1000/1001.
AVRational frame_rate(float fps) {
  constexpr double kSlack = 0.005;
  const double whole = std::round(fps * 1.001);
  const bool is_ntsc = fps != std::round(fps) && std::abs(fps - whole / 1.001) < kSlack;
  return is_ntsc ? av_mul_q({static_cast<int>(whole), 1}, {1000, 1001}) : av_d2q(fps, 100000);
}

void tag_colors(AVCodecContext& context, bool is_yuv, bool is_data) {
  context.color_primaries = AVCOL_PRI_BT709;
  context.colorspace = is_yuv ? AVCOL_SPC_BT709 : AVCOL_SPC_RGB;
  context.color_range = is_yuv ? AVCOL_RANGE_MPEG : AVCOL_RANGE_JPEG;
  // Editors and players expect BT.709's curve with its matrix, and pass the values through.
  context.color_trc = is_yuv ? AVCOL_TRC_BT709 : AVCOL_TRC_IEC61966_2_1;
  if (is_data) context.color_trc = AVCOL_TRC_LINEAR;
  if (is_yuv) context.chroma_sample_location = AVCHROMA_LOC_CENTER;  // where swscale puts it
}

}  // namespace

void check_ffmpeg(int status, std::string_view doing) {
  if (status >= 0) return;
  std::array<char, AV_ERROR_MAX_STRING_SIZE> words{};
  av_strerror(status, words.data(), words.size());
  throw Error("cannot {}: {}", doing, words.data());
}

void FfmpegFree::operator()(AVCodecContext* context) const { avcodec_free_context(&context); }
void FfmpegFree::operator()(AVFrame* frame) const { av_frame_free(&frame); }
void FfmpegFree::operator()(AVPacket* packet) const { av_packet_free(&packet); }
void FfmpegFree::operator()(SwsContext* converter) const { sws_freeContext(converter); }
void FfmpegFree::operator()(AVFormatContext* container) const { avformat_close_input(&container); }  // or output

Codec::Codec(const OutputFormat& format, const ClipFormat& clip)
    : frame_(allocated(av_frame_alloc())), packet_(allocated(av_packet_alloc())) {
  av_log_set_level(AV_LOG_QUIET);  // every failure comes back as a status, and is reported once
  const Recipe recipe = recipe_for(format.id, is_deep(format, clip));
  const AVCodec* encoder = avcodec_find_encoder_by_name(recipe.encoder);
  if (encoder == nullptr) throw Error("this system's FFmpeg has no {} encoder", recipe.encoder);
  context_.reset(allocated(avcodec_alloc_context3(encoder)));
  AVCodecContext& context = *context_;
  context.width = clip.size.x;
  context.height = clip.size.y;
  context.sample_aspect_ratio = {1, 1};
  context.field_order = AV_FIELD_PROGRESSIVE;
  context.framerate = frame_rate(clip.fps);
  context.time_base = av_inv_q(context.framerate);
  context.pix_fmt = clip.transparent ? recipe.transparent : recipe.opaque;
  tag_colors(context, recipe.is_yuv, clip.is_data);
  context.flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
  context.thread_count = 0;
  context.thread_type = FF_THREAD_SLICE;  // a thread for each frame would hold frames back
  context.bit_rate = 0;                   // the quality decides
  context.gop_size = format.id == FormatId::kMkv ? 1 : static_cast<int>(std::ceil(2 * clip.fps));
  if (format.id == FormatId::kMkv) context.level = 3;  // slices, and checksums
  constexpr int kProresQuantizer = 4;                  // fixed, since the search for one takes most of the time
  if (format.id == FormatId::kMov) context.global_quality = kProresQuantizer * FF_QP2LAMBDA;
  const std::string doing = fmt::format("encode {}x{} pictures as {}", clip.size.x, clip.size.y, format.ending);
  if (*recipe.options != 0) check_ffmpeg(av_set_options_string(context.priv_data, recipe.options, "=", ":"), doing);
  check_ffmpeg(avcodec_open2(&context, encoder, nullptr), doing);

  frame_->width = clip.size.x;
  frame_->height = clip.size.y;
  frame_->format = context.pix_fmt;
  frame_->pts = 0;
  // ProRes repeats these in each frame.
  frame_->color_primaries = context.color_primaries;
  frame_->color_trc = context.color_trc;
  frame_->colorspace = context.colorspace;
  frame_->color_range = context.color_range;
  check_ffmpeg(av_frame_get_buffer(frame_.get(), 0), "make room for a frame");
}

AVPacket& Codec::encode(const std::function<void(AVFrame&)>& fill) {
  av_packet_unref(packet_.get());
  check_ffmpeg(av_frame_make_writable(frame_.get()), "make room for a frame");
  fill(*frame_);
  check_ffmpeg(avcodec_send_frame(context_.get(), frame_.get()), "encode a frame");
  check_ffmpeg(avcodec_receive_packet(context_.get(), packet_.get()), "encode a frame");
  ++frame_->pts;
  return *packet_;
}

}  // namespace scumble
