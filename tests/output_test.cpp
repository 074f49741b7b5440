#include <gmock/gmock.h>

#include "core/error.h"
#include "io/files.h"
#include "io/image_file.h"
#include "io/pending_file.h"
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

  ClipPlan plan(const std::string& name, int frames) const { return {OutputPath(folder / name), {project}, 0, frames}; }

  std::filesystem::path write(const std::string& name, int frames) const {
    for (ClipJob job(plan(name, frames)); !job.step();) {
    }
    return folder / name;
  }

  TempFolder folder;
  Project project =
      with(project_of(sphere()), {".count=500", ".length=12", ".width=5", "output.width=98", "output.height=64"});
};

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

TEST_F(Clip, CancellingKeepsEveryPaintedFrameAndSparesEarlierFiles) {
  folder.write("clip.mp4", "earlier");
  folder.write("clip.partial.mp4", "someone else's");
  EXPECT_THAT(plan("clip.mp4", 100).notes(), ElementsAre(HasSubstr("clip.partial.mp4")));
  ClipJob job(plan("clip.mp4", 100));
  while (job.share_done() < 0.1) ASSERT_FALSE(job.step());
  EXPECT_GE(job.frames_written(), 7);
  EXPECT_THAT(job.cancel(), HasSubstr("clip.partial2.mp4"));
  EXPECT_EQ(decode_video(folder / "clip.partial2.mp4").size(), 10);
  EXPECT_EQ(read_file(folder / "clip.mp4"), "earlier");
  EXPECT_EQ(read_file(folder / "clip.partial.mp4"), "someone else's");
}

TEST_F(Clip, AFileThatAppearsWhileItRunsIsSpared) {
  for (const std::string ending : {".mp4", ".gif", ".png"}) {
    ClipJob job(plan("clip" + ending, ending == ".png" ? 1 : 3));
    folder.write("clip" + ending, "another job's");
    EXPECT_THAT(failure_of([&] {
                  while (!job.step()) {
                  }
                }),
                HasSubstr("meanwhile"));
    EXPECT_EQ(read_file(folder / ("clip" + ending)), "another job's");
  }
  EXPECT_EQ(decode_video(folder / "clip.partial.mp4").size(), 3);
}

TEST_F(Clip, CancellingBeforeTheFirstFrameLeavesNothing) {
  for (const OutputFormat& format : kOutputFormats) {
    EXPECT_THAT(ClipJob(plan("clip" + std::string(format.ending), 1)).cancel(), HasSubstr("nothing was written"));
  }
  EXPECT_THAT(folder.names(), ElementsAre());
}

TEST_F(Clip, SkipsFilesThatAreThereOrThatAppearMeanwhile) {
  folder.write("f1.png", "earlier");
  folder.write(".f2.png.part", std::string(100000, 'x'));  // from a killed job
  ClipPlan sequence = plan("f%d.png", 4);
  EXPECT_EQ(sequence.first_existing(), folder / "f1.png");
  sequence.skip_existing = true;
  EXPECT_EQ(sequence.first_existing(), std::nullopt);
  ClipJob job(sequence);
  folder.write("f3.png", "another job's");
  while (!job.step()) {
  }
  EXPECT_EQ(job.frames_written(), 4);
  EXPECT_THAT(folder.names(), ElementsAre("f0.png", "f1.png", "f2.png", "f3.png"));
  EXPECT_EQ(read_file(folder / "f1.png"), "earlier");
  EXPECT_EQ(read_file(folder / "f3.png"), "another job's");
  EXPECT_THAT(read_file(folder / "f2.png"), testing::EndsWith("IEND\xAE\x42\x60\x82"));

  ClipPlan video = plan("clip.mov", 4);
  video.skip_existing = true;
  folder.write("clip.mov", "earlier");
  for (ClipJob skipped(video); !skipped.step();) {
  }
  EXPECT_EQ(read_file(folder / "clip.mov"), "earlier");
}

TEST(PendingFile, JobsThatWriteOneFileAtOnceNeverMixTheirBytes) {
  const TempFolder folder;
  const auto job = [&](char letter) {
    for (int round = 0; round < 20; ++round) {
      write_file(folder / "frame", std::string(200000, letter));
      const std::string seen = read_file(folder / "frame");
      EXPECT_EQ(seen.find_first_not_of(seen[0]), std::string::npos);
    }
  };
  {
    const std::array jobs{std::jthread(job, 'a'), std::jthread(job, 'b'), std::jthread(job, 'c')};
  }
  EXPECT_THAT(folder.names(), ElementsAre("frame"));
}

TEST(OutputPath, EachPassGetsASafeNameOfItsOwn) {
  const auto names = [](const char* path, const std::vector<std::string>& passes) {
    std::vector<std::string> found;
    for (const OutputPath& output : OutputPath(path).for_passes(passes)) found.push_back(output.file_for(7));
    return found;
  };
  EXPECT_THAT(names("a/shot_%04d.exr", {"", "depth"}), ElementsAre("a/shot_0007.exr", "a/shot_depth_0007.exr"));
  EXPECT_THAT(names("shot.%02d.png", {"id"}), ElementsAre("shot_id.07.png"));
  EXPECT_THAT(names("%d.png", {"coat1"}), ElementsAre("coat1_7.png"));
  EXPECT_THAT(names("c.mov", {"depth", "Depth", "../é %d", "a/b", "a b"}),
              ElementsAre("c_depth.mov", "c_Depth-2.mov", "c____é__d.mov", "c_a_b.mov", "c_a_b-2.mov"));
  EXPECT_LT(names("c.mov", {std::string(300, 'x')})[0].size(), 100);
}

TEST(TimeLeft, IsToldInItsLargestTwoUnits) {
  EXPECT_EQ(time_left_text(0.2), "1 s left");
  EXPECT_EQ(time_left_text(200), "3 min 20 s left");
  EXPECT_EQ(time_left_text(7530), "2 h 5 min left");
}

class FailingWriter : public FrameWriter {
 public:
  void write(Picture /*picture*/, int frame) override {
    EXPECT_NE(std::this_thread::get_id(), maker_);
    if (frame == 2) throw Error("the disk is full");
  }
  void finish(const std::stop_token& /*stop*/) override { ADD_FAILURE() << "a failed clip was finished"; }
  std::filesystem::path partial_file() const override { return "so-far.mp4"; }

 private:
  std::thread::id maker_ = std::this_thread::get_id();
};

TEST(EncoderThread, WritesOnItsOwnThreadAndHandsBackAFailure) {
  std::vector<std::unique_ptr<FrameWriter>> writers;
  writers.push_back(std::make_unique<FailingWriter>());
  EncoderThread encoder(std::move(writers));
  EXPECT_EQ(failure_of([&] {
              for (int frame = 0; frame < 100;) {
                if (encoder.wait_for_room()) encoder.push(0, Image({2, 2}), frame++);
              }
            }),
            "the disk is full; the frames so far are in so-far.mp4");
  EXPECT_EQ(encoder.pictures_written(), 2);
}

}  // namespace
}  // namespace scumble::test
