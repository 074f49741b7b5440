#include "io/gif_writer.h"

extern "C" {
#include <libavutil/frame.h>
}

#include <bit>
#include <cstring>
#include <fstream>

#include "io/gif_palette.h"
#include "io/pixel_rows.h"
#include "io/video_file.h"

namespace scumble {
namespace {

// The palette is known only after the last frame. Until then the frames wait in a file, and the partial GIF is a draft
// in the colours seen so far.
class GifWriter : public FrameWriter {
 public:
  GifWriter(OutputPath output, const ClipFormat& clip)
      : output_(std::move(output)),
        clip_(clip),
        frame_(clip.size),
        draft_codec_(output_.format(), clip),
        draft_(output_, draft_codec_, PendingFile::Kind::kPartial) {
    // Beside the GIF, since /tmp may be memory. It loses its name at once, so that not even a killed job leaves it.
    const PendingFile named(output_.path());
    waiting_.open(named.path(), std::ios::binary | std::ios::in | std::ios::out | std::ios::trunc);
  }

  void write(Picture picture, int /*frame*/) override {
    const Image image = to_image(std::move(picture));
    std::ranges::transform(image.pixels, frame_.pixels.begin(), [](Pixel pixel) { return Rgb(pixel); });
    if (!waiting_.write(frame_bytes(), frame_length()).flush()) fail_to_write(output_.path());
    counts_.add(frame_);
    if (std::has_single_bit(draft_.frame_count() + 1U)) draft_palette_ = std::make_unique<GifPalette>(counts_);
    draft_.write(encode(draft_codec_, *draft_palette_));
  }

  void finish(const std::stop_token& stop) override {
    draft_.close();
    if (stop.stop_requested()) return;
    GifPalette palette(counts_);
    Codec codec(output_.format(), clip_);
    VideoFile whole(output_, codec, PendingFile::Kind::kHidden);
    waiting_.seekg(0);
    while (whole.frame_count() < draft_.frame_count()) {
      if (stop.stop_requested()) return;
      if (!waiting_.read(frame_bytes(), frame_length())) fail_to_write(output_.path());
      whole.write(encode(codec, palette));
    }
    whole.close();
    whole.commit();
    draft_.discard();
  }

  std::filesystem::path partial_file() const override { return draft_.kept_path(); }

 private:
  char* frame_bytes() { return reinterpret_cast<char*>(frame_.pixels.data()); }
  std::streamsize frame_length() const { return static_cast<std::streamsize>(frame_.pixels.size() * sizeof(Rgb)); }

  AVPacket& encode(Codec& codec, GifPalette& palette) const {
    return codec.encode([&](AVFrame& frame) {
      std::array<uint32_t, 256> table{};
      table.fill(0xFF000000);
      std::ranges::transform(palette.colors(), table.begin(),
                             [](glm::uvec3 color) { return 0xFF000000 | color.r << 16 | color.g << 8 | color.b; });
      std::memcpy(frame.data[1], table.data(), sizeof(table));
      for (int y = 0; y < frame.height; ++y) {
        uint8_t* row = frame.data[0] + static_cast<ptrdiff_t>(y) * frame.linesize[0];
        for (int x = 0; x < frame.width; ++x) row[x] = palette.index_for(frame_.at(x, y), x, y);
      }
    });
  }

  OutputPath output_;
  ClipFormat clip_;
  Raster<Rgb> frame_;
  ColorCounts counts_;
  std::fstream waiting_;
  std::unique_ptr<GifPalette> draft_palette_;
  Codec draft_codec_;
  VideoFile draft_;
};

}  // namespace

std::unique_ptr<FrameWriter> make_gif_writer(const OutputPath& output, const ClipFormat& clip) {
  return std::make_unique<GifWriter>(output, clip);
}

}  // namespace scumble
