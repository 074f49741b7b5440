#include "grey_png.h"

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavutil/opt.h>
}

#include <algorithm>

#include "core/error.h"
#include "io/codec.h"
#include "io/pending_file.h"

namespace scumble {
namespace {

struct Free {
  void operator()(AVCodecContext* context) const { avcodec_free_context(&context); }
  void operator()(AVFrame* frame) const { av_frame_free(&frame); }
  void operator()(AVPacket* packet) const { av_packet_free(&packet); }
};

}  // namespace

void write_grey_png(const std::filesystem::path& folder, std::string_view name, const Image& picture) {
  std::filesystem::create_directories(folder);
  const std::filesystem::path file = folder / (std::string(name) + ".png");
  const bool opaque = std::ranges::all_of(picture.pixels, [](Pixel pixel) { return pixel.a == 255; });
  const AVCodec* encoder = avcodec_find_encoder(AV_CODEC_ID_PNG);
  if (encoder == nullptr) throw Error("this system's FFmpeg has no png encoder");
  const std::unique_ptr<AVCodecContext, Free> context(avcodec_alloc_context3(encoder));
  const std::unique_ptr<AVFrame, Free> frame(av_frame_alloc());
  const std::unique_ptr<AVPacket, Free> packet(av_packet_alloc());
  frame->width = context->width = picture.size.x;
  frame->height = context->height = picture.size.y;
  frame->format = context->pix_fmt = opaque ? AV_PIX_FMT_GRAY8 : AV_PIX_FMT_YA8;
  context->time_base = {1, 1};
  context->compression_level = 9;
  av_opt_set(context->priv_data, "pred", "mixed", 0);

  const std::string doing = "encode " + file.string();
  check_ffmpeg(avcodec_open2(context.get(), encoder, nullptr), doing);
  check_ffmpeg(av_frame_get_buffer(frame.get(), 0), doing);
  for (int y = 0; y < picture.size.y; ++y) {
    uint8_t* next = frame->data[0] + static_cast<ptrdiff_t>(y) * frame->linesize[0];
    for (int x = 0; x < picture.size.x; ++x) {
      *next++ = picture.at(x, y).r;
      if (!opaque) *next++ = picture.at(x, y).a;
    }
  }
  check_ffmpeg(avcodec_send_frame(context.get(), frame.get()), doing);
  check_ffmpeg(avcodec_receive_packet(context.get(), packet.get()), doing);
  write_file(file, {reinterpret_cast<const char*>(packet->data), static_cast<size_t>(packet->size)});
}

}  // namespace scumble
