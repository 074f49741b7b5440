// The writers, with pictures made here, and FFmpeg's own programs to read them back.
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <cstring>

#include "core/random.h"
#include "io/files.h"
#include "io/frame_writer.h"
#include "support/files.h"

namespace scumble::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre, testing::HasSubstr, testing::Not;

constexpr glm::ivec2 kSize{96, 48};
constexpr std::array<Pixel, 6> kBars{
    {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 0, 255, 255}, {255, 255, 255, 255}, {0, 0, 0, 255}}};

template <class Paint>
Image picture_of(Paint paint, glm::ivec2 size = kSize) {
  Image image(size);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) image.at(x, y) = paint(x, y);
  }
  return image;
}

// Saturated bars, over a grey that tells the frame's number.
Image bars(int frame) {
  return picture_of([&](int x, int y) { return y < 32 ? kBars[x / 16] : Pixel(glm::ivec3(20 + 2 * frame), 255); });
}

Image noise(int frame) {
  Random random(frame + 1);
  return picture_of([&](int, int) { return Pixel(random.bits(), random.bits(), random.bits(), random.bits()); });
}

int levels_apart(glm::vec3 a, glm::vec3 b) {
  return static_cast<int>(std::lround(std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)})));
}

template <class Sample>
std::vector<Sample> samples_of(const fs::path& file, const char* pixel_format) {
  const std::string bytes = decode_raw(file, pixel_format);
  std::vector<Sample> samples(bytes.size() / sizeof(Sample));
  std::memcpy(samples.data(), bytes.data(), bytes.size());
  return samples;
}

void expect_bars(const fs::path& file, size_t count) {
  const std::vector<Pixel> pixels = samples_of<Pixel>(file, "rgba");
  ASSERT_EQ(pixels.size(), count * kSize.x * kSize.y) << file;
  for (size_t frame = 0; frame < count; ++frame) {
    const Image expected = bars(static_cast<int>(frame));
    for (const int y : {16, 40}) {
      for (int x = 8; x < kSize.x; x += 16) {
        ASSERT_LE(levels_apart(pixels[(frame * kSize.y + y) * kSize.x + x], expected.at(x, y)), 3)
            << file << " frame " << frame << " at " << x << "," << y;
      }
    }
  }
}

class Formats : public testing::Test {
 protected:
  template <class Paint>
  std::unique_ptr<FrameWriter> start(const std::string& name, int frames, Paint paint) const {
    auto writer = make_frame_writer(OutputPath(folder / name), clip);
    for (int frame = 0; frame < frames; ++frame) writer->write(paint(frame), frame);
    return writer;
  }

  template <class Paint>
  fs::path write(const std::string& name, int frames, Paint paint) const {
    start(name, frames, paint)->finish({});
    return folder / name;
  }

  TempFolder folder;
  ClipFormat clip{kSize};
};

class Video : public Formats, public testing::WithParamInterface<std::string> {
 protected:
  std::string name = "clip." + GetParam();
  fs::path partial = folder / ("clip.partial." + GetParam());
};

INSTANTIATE_TEST_SUITE_P(, Video, testing::Values("mp4", "mov", "webm", "mkv", "avi", "gif"),
                         [](const auto& instance) { return instance.param; });

TEST_P(Video, EveryFrameComesBackInItsColoursAndLastsItsTime) {
  for (const int frames : {1, 2, 100}) {
    const fs::path file = write(name, frames, bars);
    expect_bars(file, frames);
    EXPECT_NEAR(std::stod(probe_video(file, "format=duration")), frames / 24.0, GetParam() == "gif" ? 0.005 : 0.002);
    EXPECT_THAT(folder.names(), ElementsAre(name));
  }
}

TEST_P(Video, ACancelledClipPlaysEveryFrame) {
  const std::stop_source cancel;
  cancel.request_stop();
  start(name, 20, bars)->finish(cancel.get_token());
  EXPECT_THAT(folder.names(), ElementsAre(partial.filename()));
  EXPECT_EQ(samples_of<Pixel>(partial, "rgba").size(), 20 * kSize.x * kSize.y);
}

TEST_P(Video, AKilledClipPlaysTheFramesSoFar) {
  const auto die_after_20 = [](int frame) {
    if (frame == 20) std::raise(SIGKILL);
    return bars(frame);
  };
  EXPECT_EXIT(write(name, 100, die_after_20), testing::KilledBySignal(SIGKILL), "");
  EXPECT_THAT(folder.names(), ElementsAre(partial.filename()));
  if (GetParam() == "gif") {  // whose draft lacks the latest colours, and holds a frame back until it knows its delay
    EXPECT_EQ(decode_video(partial).size(), 19);
  } else {
    expect_bars(partial, 20);
  }
}

TEST_F(Formats, NumberedPicturesComeBackInTheirColours) {
  for (const std::string ending : {"png", "jpg"}) {
    for (const int frames : {1, 2, 100}) expect_bars(write("f%03d." + ending, frames, bars), frames);
  }
  for (const int frames : {1, 2, 100}) {
    EXPECT_EQ(samples_of<glm::vec3>(write("f%03d.exr", frames, bars), "gbrpf32le").size(), frames * kSize.x * kSize.y);
  }
  EXPECT_EQ(folder.names().size(), 300);
  EXPECT_EQ(probe_video(write("one.JPEG", 1, bars), "stream=codec_name,pix_fmt"), "mjpeg,yuvj444p");
}

TEST_F(Formats, VideoHasItsCodecItsColourTagsAndAnExactRate) {
  const std::string entries = "stream=codec_name,pix_fmt,color_space,color_transfer,color_primaries,r_frame_rate";
  clip.fps = 23.976F;
  EXPECT_EQ(probe_video(write("a.mp4", 30, bars), entries), "h264,yuv420p,bt709,bt709,bt709,24000/1001");
  EXPECT_EQ(probe_video(write("a.webm", 30, bars), entries), "vp9,yuv420p,bt709,bt709,bt709,24000/1001");
  clip.fps = 29.97F;
  EXPECT_EQ(probe_video(write("a.mkv", 30, bars), entries), "ffv1,bgr0,gbr,iec61966-2-1,bt709,30000/1001");
  clip.fps = 60000.0F / 1001;
  EXPECT_EQ(probe_video(write("a.mov", 30, bars), "stream=codec_tag_string,color_space,color_transfer,r_frame_rate"),
            "ap4h,bt709,bt709,60000/1001");
  for (const auto& [fps, rate] : {std::pair(12.5F, "25/2"), {2.0F, "2/1"}, {23.98F, "24000/1001"}}) {
    clip.fps = fps;
    EXPECT_EQ(probe_video(write("a.avi", 2, bars), "stream=r_frame_rate"), rate);
  }
  for (const char* name : {"a.mp4", "a.mov"}) EXPECT_THAT(read_file(folder / name), Not(HasSubstr("mvex"))) << name;
}

TEST_F(Formats, AlphaHasNoFringe) {
  // A soft disc and a hard square at an odd size, with black under the clear pixels, as the painter leaves it.
  clip = {.size = {97, 49}, .transparent = true};
  const Image shapes = picture_of(
      [](int x, int y) {
        const double disc = std::clamp((18 - std::hypot(x - 24, y - 24)) / 3, 0.0, 1.0);
        if (x >= 71 && y >= 9 && y < 32) return Pixel(40, 90, 255, 255);
        return disc > 0 ? Pixel(255, 220, 30, 255 * disc) : Pixel(0);
      },
      clip.size);
  for (const auto& [name, tolerance] :
       {std::pair("a.mov", 3), {"a.webm", 8}, {"a.mkv", 0}, {"a.avi", 0}, {"a.png", 0}}) {
    const std::vector<Pixel> back = samples_of<Pixel>(write(name, 1, [&](int) { return Picture(shapes); }), "rgba");
    ASSERT_EQ(back.size(), shapes.pixels.size()) << name;
    int worst = 0;
    for (const glm::vec3 ground : {glm::vec3(0), glm::vec3(255), glm::vec3(255, 0, 0)}) {
      const auto over = [&](glm::vec4 pixel) { return ground + (glm::vec3(pixel) - ground) * pixel.a / 255.0F; };
      for (size_t i = 0; i < back.size(); ++i)
        worst = std::max(worst, levels_apart(over(back[i]), over(shapes.pixels[i])));
    }
    EXPECT_LE(worst, tolerance) << name;
  }
}

TEST_F(Formats, LosslessFormatsKeepEveryBit) {
  clip.transparent = true;
  EXPECT_TRUE(samples_of<Pixel>(write("a.mkv", 1, noise), "rgba") == noise(0).pixels);
  clip.sixteen_bits = true;
  FloatImage deep(kSize);
  std::vector<glm::u16vec4> words;
  for (Random random(1); glm::vec4 & pixel : deep.pixels) {
    pixel = glm::vec4(words.emplace_back(random.bits(), random.bits(), random.bits(), random.bits())) / 65535.0F;
  }
  for (const char* name : {"a.png", "a.mkv"}) {
    EXPECT_TRUE(samples_of<glm::u16vec4>(write(name, 1, [&](int) { return Picture(deep); }), "rgba64le") == words)
        << name;
  }
}

TEST_F(Formats, ExrHoldsColourAsPremultipliedLightAndDataUntouched) {
  const auto green_blue_red_alpha = [&](glm::vec4 value) {
    const auto planes =
        samples_of<float>(write("a.exr", 1, [&](int) { return FloatImage(kSize, value); }), "gbrapf32le");
    const size_t plane = planes.size() / 4;
    return std::array{planes.at(0), planes.at(plane), planes.at(2 * plane), planes.at(3 * plane)};
  };
  clip.transparent = true;
  EXPECT_THAT(green_blue_red_alpha({1, 0.5F, 0, 0.5F}), ElementsAre(testing::FloatNear(0.107F, 1e-3F), 0, 0.5F, 0.5F));
  clip.is_data = true;
  EXPECT_THAT(green_blue_red_alpha({123456.7F, -0.3F, 1e-9F, 0.25F}), ElementsAre(-0.3F, 1e-9F, 123456.7F, 0.25F));
}

TEST_F(Formats, OnlyColourIsTaggedAsSrgb) {
  EXPECT_THAT(read_file(write("a.png", 1, bars)), HasSubstr("sRGB"));
  clip.is_data = true;
  EXPECT_THAT(read_file(write("a.png", 1, bars)), Not(HasSubstr("sRGB")));
}

TEST_F(Formats, AGifLoopsAndHasOnePaletteForTheWholeClip) {
  // The left half holds still, while the right brings ever new colours.
  const auto paint = [](int frame) {
    return picture_of([&](int x, int y) { return Pixel(2 * x, 5 * y, x < 48 ? 40 : 25 * frame, 255); });
  };
  const fs::path file = write("a.gif", 10, paint);
  EXPECT_THAT(read_file(file), HasSubstr(std::string("NETSCAPE2.0\3\1\0\0", 15)));
  const std::vector<Image> frames = decode_video(file);
  ASSERT_EQ(frames.size(), 10);
  const Image last = paint(9);
  double error = 0;
  for (int y = 0; y < kSize.y; ++y) {
    for (int x = 0; x < 48; ++x) ASSERT_EQ(frames[0].at(x, y), frames[9].at(x, y));
    for (int x = 0; x < kSize.x; ++x) error += levels_apart(frames[9].at(x, y), last.at(x, y));
  }
  EXPECT_LT(error / kSize.x / kSize.y, 13);
}

TEST_F(Formats, WhatAFormatCannotHoldIsRefusedBeforeAnyFileIsMade) {
  const auto refusal = [&](const char* name) { return failure_of([&] { write(name, 0, bars); }); };
  EXPECT_THAT(refusal("a%04d.mov"), HasSubstr(".png, .jpg, .exr"));
  clip.transparent = true;
  for (const char* name : {"a.mp4", "a.gif", "a.jpg"}) {
    EXPECT_THAT(refusal(name), HasSubstr("transparent; use one of .mov, .webm, .mkv, .avi, .png, .exr"));
  }
  clip = {.size = kSize, .fps = 60};
  EXPECT_THAT(refusal("a.gif"), HasSubstr("at most 50"));
  for (const glm::ivec2 size : {glm::ivec2(20000, 16), glm::ivec2(16384, 16384)}) {
    clip.size = size;
    EXPECT_THAT(refusal("a.mov"), HasSubstr("too large for a video"));
  }
  EXPECT_THAT(folder.names(), ElementsAre());
}

// As a full disk does, it fails a write part of the way through.
class FileSizeLimit {
 public:
  explicit FileSizeLimit(rlim_t bytes) {
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit limit{bytes, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  ~FileSizeLimit() { setrlimit(RLIMIT_FSIZE, &before_); }

 private:
  rlimit before_{};
};

TEST_P(Video, AFullDiskSparesTheEarlierFileAndKeepsTheFramesSoFar) {
  folder.write(name, "earlier");
  {
    const FileSizeLimit limit(100000);
    EXPECT_THAT(failure_of([&] { write(name, 500, noise); }), HasSubstr(name + ": File too large"));
  }
  EXPECT_EQ(read_file(folder / name), "earlier");
  EXPECT_THAT(folder.names(), testing::UnorderedElementsAre(name, partial.filename()));
  EXPECT_GE(samples_of<Pixel>(partial, "rgba").size(), 3 * kSize.x * kSize.y);
}

TEST_F(Formats, APictureThatLacksEvenItsLastByteIsNotKept) {
  for (const std::string name : {"a.png", "a.jpg", "a.exr"}) {
    const uintmax_t whole = fs::file_size(write(name, 1, noise));
    folder.write(name, "earlier");
    for (const uintmax_t room : {whole / 10, whole - 1}) {
      const FileSizeLimit limit(room);
      EXPECT_THAT(failure_of([&] { write(name, 1, noise); }), HasSubstr(name + ": File too large"));
    }
    EXPECT_EQ(read_file(folder / name), "earlier");
  }
  EXPECT_EQ(folder.names().size(), 3);
}

}  // namespace
}  // namespace scumble::test
