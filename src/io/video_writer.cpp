#include "io/video_writer.h"

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libswscale/swscale.h>
}

#include "core/error.h"
#include "io/pixel_rows.h"
#include "io/video_file.h"

namespace scumble {
namespace {

// Gives clear pixels the colour of the nearest paint. A lossy codec mixes neighbours, and would otherwise
// darken the paint's edge with their black.
template <class Value>
void bleed_colors(Raster<Value>& image) {
  constexpr uint8_t kReach = 16;                     // pixels
  constexpr float kFaintest = 0.01F * kFull<Value>;  // alpha; below it, a straight colour is mostly rounding error
  Raster<uint8_t> distance(image.size);
  std::ranges::transform(image.pixels, distance.pixels.begin(),
                         [](Value pixel) { return static_cast<float>(pixel.a) >= kFaintest ? uint8_t{0} : kReach; });
  const auto offer = [&](int x, int y, int from_x, int from_y) {
    if (distance.at(from_x, from_y) + 1 >= distance.at(x, y)) return;
    distance.at(x, y) = distance.at(from_x, from_y) + 1;
    const Value from = image.at(from_x, from_y);
    image.at(x, y) = Value(from.r, from.g, from.b, image.at(x, y).a);
  };
  const glm::ivec2 last = image.size - 1;
  for (int y = 0; y <= last.y; ++y) {
    for (int x = 0; x <= last.x; ++x) {
      offer(x, y, std::max(x - 1, 0), y);
      offer(x, y, x, std::max(y - 1, 0));
    }
  }
  for (int y = last.y; y >= 0; --y) {
    for (int x = last.x; x >= 0; --x) {
      offer(x, y, std::min(x + 1, last.x), y);
      offer(x, y, x, std::min(y + 1, last.y));
    }
  }
}

FfmpegPtr<SwsContext> make_converter(const AVCodecContext& codec, bool deep) {
  // Without full chroma input, the last pixel of an odd row is paired with whatever follows it.
  constexpr int kYuvFlags = SWS_AREA | SWS_ACCURATE_RND | SWS_FULL_CHR_H_INP;
  const bool to_yuv = codec.colorspace != AVCOL_SPC_RGB;
  FfmpegPtr<SwsContext> converter(sws_getContext(codec.width, codec.height, deep ? AV_PIX_FMT_RGBA64 : AV_PIX_FMT_RGBA,
                                                 codec.width, codec.height, codec.pix_fmt,
                                                 to_yuv ? kYuvFlags : SWS_POINT, nullptr, nullptr, nullptr));
  if (!converter) throw Error("cannot convert {}x{} pictures", codec.width, codec.height);
  if (to_yuv) {
    // Left alone, swscale converts as BT.601 whatever the tags say.
    const int* matrix = sws_getCoefficients(SWS_CS_ITU709);
    constexpr int kUnity = 1 << 16;
    sws_setColorspaceDetails(converter.get(), matrix, 1, matrix, 0, 0, kUnity, kUnity);
  }
  return converter;
}

class VideoWriter : public FrameWriter {
 public:
  VideoWriter(OutputPath output, const ClipFormat& clip)
      : output_(std::move(output)),
        deep_(is_deep(output_.format(), clip)),
        codec_(output_.format(), clip),
        bleeds_(clip.transparent && codec_.context().colorspace != AVCOL_SPC_RGB),
        converter_(make_converter(codec_.context(), deep_)),
        partial_(output_, codec_, PendingFile::Kind::kPartial) {}

  void write(Picture picture, int /*frame*/) override {
    if (deep_) {
      encode(convert_picture<WordPixel>(picture));
    } else {
      encode(to_image(std::move(picture)));
    }
  }

  void finish(const std::stop_token& stop) override {
    partial_.close();
    if (stop.stop_requested()) return;
    const FormatId format = output_.format().id;
    if (format == FormatId::kMp4 || format == FormatId::kMov) {
      join_fragments(stop);
    } else {
      partial_.commit();
    }
  }

  std::filesystem::path partial_file() const override { return partial_.kept_path(); }

 private:
  template <class Value>
  void encode(Raster<Value> image) {
    if (bleeds_) bleed_colors(image);
    image.pixels.resize(image.pixels.size() + AV_INPUT_BUFFER_PADDING_SIZE);  // swscale reads past the end of a plane
    const std::array<const uint8_t*, 4> planes{reinterpret_cast<const uint8_t*>(image.pixels.data())};
    const std::array<int, 4> strides{image.size.x * static_cast<int>(sizeof(Value))};
    partial_.write(codec_.encode([&](AVFrame& frame) {
      check_ffmpeg(
          sws_scale(converter_.get(), planes.data(), strides.data(), 0, image.size.y, frame.data, frame.linesize),
          "convert a frame");
    }));
  }

  // Editors refuse a file in fragments, so its packets are copied into an ordinary one.
  void join_fragments(const std::stop_token& stop) {
    const std::string doing = "read back " + partial_.kept_path().string();
    AVFormatContext* opened = nullptr;
    AVDictionary* options = nullptr;
    av_dict_set(&options, "protocol_whitelist", "file", 0);
    const int status =
        avformat_open_input(&opened, ffmpeg_url(partial_.kept_path()).c_str(), av_find_input_format("mov"), &options);
    av_dict_free(&options);
    check_ffmpeg(status, doing);
    const FfmpegPtr<AVFormatContext> fragments(opened);
    const FfmpegPtr<AVPacket> packet(allocated(av_packet_alloc()));
    VideoFile whole(output_, codec_, PendingFile::Kind::kHidden, fragments.get());
    while (whole.frame_count() < partial_.frame_count()) {
      if (stop.stop_requested()) return;
      check_ffmpeg(av_read_frame(fragments.get(), packet.get()), doing);
      whole.write(*packet);
      av_packet_unref(packet.get());
    }
    whole.close();
    whole.commit();
    partial_.discard();
  }

  OutputPath output_;
  bool deep_;
  Codec codec_;
  bool bleeds_;
  FfmpegPtr<SwsContext> converter_;
  VideoFile partial_;
};

}  // namespace

std::unique_ptr<FrameWriter> make_video_writer(const OutputPath& output, const ClipFormat& clip) {
  return std::make_unique<VideoWriter>(output, clip);
}

}  // namespace scumble
