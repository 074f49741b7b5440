#include <gmock/gmock.h>

#include "core/error.h"
#include "io/files.h"
#include "io/image_file.h"
#include "output/clip_job.h"
#include "support/files.h"
#include "support/pictures.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

using testing::ElementsAre, testing::HasSubstr;

class Clip : public testing::Test {
 protected:
  static void SetUpTestSuite() { use_driver(); }

  ClipPlan plan(const std::string& name, int frames) const {
    return {OutputPath(folder / name), project.output, 0, frames,
            [this](int frame) { return shot_at({project}, frame); }};
  }

  std::filesystem::path write(const std::string& name, int frames) const {
    for (ClipJob job(plan(name, frames)); !job.step();) {
    }
    return folder / name;
  }

  TempFolder folder;
  Project project =
      with(project_of(sphere()), {".count=500", ".length=12", ".width=5", "output.width=98", "output.height=64"});
};

TEST_F(Clip, EveryFrameComesBackAndLastsItsTime) {
  for (const char* name : {"clip.mp4", "clip.avi"}) {
    for (const int frames : {1, 2, 48}) {
      const auto file = write(name, frames);
      EXPECT_EQ(decode_video(file).size(), frames) << name;
      EXPECT_EQ(probe_video(file, "stream=r_frame_rate"), "24/1") << name;
      EXPECT_NEAR(std::stod(probe_video(file, "format=duration")), frames / 24.0, 0.002) << name;
    }
  }
}

TEST_F(Clip, Mp4IsConvertedAndTaggedAsBt709) {
  for (const char* color : {"#ff0000", "#00ff00", "#0000ff", "#808080"}) {
    project = with(project, {".visible=false", std::string("canvas.color=") + color});
    const auto file = write("clip.mp4", 2);
    EXPECT_LE(difference(decode_video(file).at(1).at(40, 30), Pixel(project.style.canvas.color.bytes, 255)), 3)
        << color;
    EXPECT_EQ(probe_video(file, "stream=codec_name,pix_fmt,color_range,color_space,color_transfer,color_primaries"),
              "h264,yuv420p,tv,bt709,bt709,bt709");
  }
}

TEST_F(Clip, AviAndPngHoldTheExactPixels) {
  for (const char* transparent : {"output.transparent=false", "output.transparent=true"}) {
    project = with(project, {transparent, "output.width=97"});
    const Image third = paint(shot_at({project}, 2).project);
    EXPECT_TRUE(decode_video(write("clip.avi", 3)).at(2) == third) << transparent;
    EXPECT_EQ(probe_video(folder / "clip.avi", "stream=codec_name"), "rawvideo");
    write("frame%03d.png", 3);
    EXPECT_TRUE(read_image(folder / "frame002.png") == third) << transparent;
  }
}

TEST_F(Clip, ANameIsOnlyText) {
  EXPECT_EQ(decode_video(write("pipe:100% é.mp4", 2)).size(), 2);
  write("%s%n 50%_%02d.png", 2);
  EXPECT_THAT(folder.names(), ElementsAre("%s%n 50%_00.png", "%s%n 50%_01.png", "pipe:100% é.mp4"));
}

TEST_F(Clip, CancellingSparesTheEarlierFileAndLeavesNothing) {
  folder.write("clip.mp4", "earlier");
  folder.write("clip.partial.mp4", "someone else's");
  {
    ClipJob job(plan("clip.mp4", 100));
    for (int frame = 0; frame < 10; ++frame) EXPECT_FALSE(job.step());
    EXPECT_GE(job.frames_written(), 6);
  }
  EXPECT_THAT(folder.names(), ElementsAre("clip.mp4", "clip.partial.mp4"));
  EXPECT_EQ(read_file(folder / "clip.mp4"), "earlier");
  EXPECT_EQ(read_file(folder / "clip.partial.mp4"), "someone else's");
}

class FailingWriter : public FrameWriter {
 public:
  void write(const Image& /*picture*/, int frame) override {
    EXPECT_NE(std::this_thread::get_id(), maker_);
    if (frame == 2) throw Error("the disk is full");
  }
  void finish() override { ADD_FAILURE() << "a failed clip was finished"; }

 private:
  std::thread::id maker_ = std::this_thread::get_id();
};

TEST(EncoderThread, WritesOnItsOwnThreadAndHandsBackAFailure) {
  EncoderThread encoder(std::make_unique<FailingWriter>(), 100);
  EXPECT_THAT(failure_of([&] {
                for (int frame = 0; frame < 100; ++frame) encoder.push(Image({2, 2}), frame);
              }),
              HasSubstr("the disk is full"));
  EXPECT_EQ(encoder.frames_written(), 2);
}

}  // namespace
}  // namespace scumble::test
