// Runs the real program, with no display.
#include <gmock/gmock.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <nlohmann/json.hpp>

#include "io/files.h"
#include "io/image_file.h"
#include "support/editing.h"
#include "support/pictures.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

using nlohmann::json;
using testing::ElementsAre, testing::HasSubstr, testing::StartsWith;

class CommandLine : public testing::Test {
 protected:
  CommandLine() {
    use_as_data_home(folder);
    folder.write("cube.obj", kCubeObj);
  }

  std::string succeed(const std::string& arguments) const {
    const Outcome outcome = run_scumble(folder, arguments);
    EXPECT_EQ(outcome.status, 0) << arguments << "\n" << outcome.err;
    return outcome.out;
  }

  Image picture(const std::string& arguments) const {
    succeed("render " + arguments + " -o out.png --overwrite --size 120x90");
    return read_image(folder / "out.png");
  }

  void expect_refusal(int status, const std::string& arguments, const std::string& cause,
                      const std::string& before = "") const {
    const Outcome outcome = run_scumble(folder, arguments, before);
    EXPECT_EQ(outcome.status, status) << arguments;
    EXPECT_THAT(outcome.err, testing::AllOf(StartsWith("scumble: "), HasSubstr(cause))) << arguments;
    EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
    EXPECT_EQ(outcome.out, "");
  }

  TempFolder folder;
};

TEST_F(CommandLine, RendersAFourSecondTurntableByDefault) {
  succeed("render cube.obj -o clip.mp4 --size 64x48 --fps 10 --set layers.paint.count=500");
  const std::vector<Image> frames = decode_video(folder / "clip.mp4");
  ASSERT_EQ(frames.size(), 40);
  EXPECT_GT(difference(frames[0], frames[4]).mean, 2);
  succeed("render cube.obj -o still.png");
  EXPECT_EQ(read_image(folder / "still.png").size, glm::ivec2(1920, 1080));
}

TEST_F(CommandLine, APartOfAClipEqualsThoseFramesOfTheWhole) {
  const std::string clip = " --size 120x90 --frames 6 --turntable 90 --set layers.paint.jitter.boil=2";
  succeed("render cube.obj -o all%d.png" + clip);
  succeed("render cube.obj -o part%d.png --range 4-5" + clip);
  succeed("render cube.obj -o one.png --range 3-3" + clip);
  EXPECT_EQ(read_file(folder / "part5.png"), read_file(folder / "all5.png"));
  EXPECT_EQ(read_file(folder / "one.png"), read_file(folder / "all3.png"));
  EXPECT_FALSE(std::filesystem::exists(folder / "part3.png"));
}

TEST_F(CommandLine, TheCameraIsInTheFilesCoordinatesAndTheLightInTheCameras) {
  folder.write("far.obj", "v 1000 0 0\nv 1010 0 0\nv 1010 10 0\nv 1000 10 0\nf 1 2 3 4\n");
  const std::string shot = "far.obj --plain --transparent --eye 1000,0,30 --target 1000,0,0 --fov 90";
  const std::vector<Mark> marks = find_marks(picture(shot));
  ASSERT_EQ(marks.size(), 1);
  EXPECT_NEAR(marks[0].width, 15, 0.3);
  EXPECT_LT(glm::distance(marks[0].center, {7.5, 7.5}), 0.3);

  const std::string corner = "cube.obj --plain --eye 5,0,5 --light ";
  EXPECT_GT(picture(corner + "-3,0,1").at(45, 45).r, picture(corner + "3,0,1").at(45, 45).r + 80);
}

TEST_F(CommandLine, AProjectRendersAsTheOptionsThatMadeIt) {
  const std::string options =
      " --set layers.paint.brush=chalk --set layers.paint.jitter.hue=-5,30 --eye 3,4,5 --light 1,1,1 --transparent";
  succeed("new cube.obj -o p.scumble" + options);
  EXPECT_TRUE(picture("p.scumble") == picture("cube.obj" + options));
  EXPECT_THAT(succeed("params --style p.scumble"), HasSubstr("layers.paint.jitter.hue=-5,30 "));
}

TEST_F(CommandLine, TheUsersOwnStylesAreListedAndUsedByName) {
  folder.write("scumble/styles/broken.json", "{");
  succeed("new cube.obj -o scumble/styles/mine.json --style pastel --set layers.paint.length=12");
  EXPECT_THAT(succeed("params --style mine"), HasSubstr("layers.paint.length=12 "));
  const Outcome list = run_scumble(folder, "styles");
  EXPECT_EQ(list.status, 0);
  EXPECT_THAT(list.out, HasSubstr("\nmine "));
  EXPECT_THAT(list.err, HasSubstr("broken.json:1:"));
}

TEST_F(CommandLine, AFailedSaveSparesTheEarlierProject) {
  folder.write("p.scumble", "earlier");
  expect_refusal(1, "new cube.obj -o p.scumble --overwrite", "cannot write p.scumble", "trap '' XFSZ; ulimit -f 4;");
  EXPECT_EQ(read_file(folder / "p.scumble"), "earlier");
  EXPECT_THAT(folder.names(), ElementsAre("cube.obj", "p.scumble"));
}

TEST_F(CommandLine, EachViewIsAnotherPicture) {
  const Image painting = picture("cube.obj");
  for (const std::string view : {"plain", "particles", "color", "size", "orientation"}) {
    EXPECT_GT(difference(picture("cube.obj --layer paint --view " + view), painting).mean, 1) << view;
  }
}

TEST_F(CommandLine, DescribesModelsStylesAndFrames) {
  const json info = json::parse(succeed("info cube.obj"));
  EXPECT_EQ(info["triangles"], 12);
  EXPECT_NEAR(info["area"].get<double>(), 24, 1e-4);
  EXPECT_EQ(info["bounds"], json::parse("[[-1, -1, -1], [1, 1, 1]]"));
  EXPECT_TRUE(info["textures"] == 0 && info["clips"] == json::array() && info["warnings"] == json::array());
  EXPECT_THAT(succeed("styles"), HasSubstr("\nclassic "));
  EXPECT_THAT(succeed("--help"), HasSubstr("render"));

  const json stats =
      json::parse(succeed("render cube.obj -o s.avi --frames 3 --size 64x64 --stats --no-cull --style classic --set "
                          "layers.paint.count=777"));
  EXPECT_EQ(stats["strokes_drawn"], 777);
  EXPECT_TRUE(stats["frame_ms"].is_number() && stats["pass_ms"]["sort"].is_number() && stats["renderer"].is_string());
}

TEST_F(CommandLine, ListsTheNamesThatALayerCanPickAndWarnsOfOthers) {
  folder.write("named.obj", "o the lid\nusemtl tin\n" + std::string(kCubeObj));
  EXPECT_EQ(json::parse(succeed("info named.obj"))["names"], json::array({"the lid", "tin"}));
  EXPECT_THAT(run_scumble(folder, "new named.obj -o a.scumble --set layers.paint.only=lid").err, HasSubstr("\"lid\""));
  EXPECT_EQ(run_scumble(folder, "new named.obj -o b.scumble --set 'layers.paint.only=*lid, tin'").err, "");
}

TEST_F(CommandLine, AnOddSizeIsRoundedUpForMp4AndTheUserIsTold) {
  EXPECT_THAT(run_scumble(folder, "render cube.obj -o odd.mp4 --frames 1 --size 65x49").err, HasSubstr("66x50"));
  EXPECT_EQ(probe_video(folder / "odd.mp4", "stream=width,height"), "66,50");
}

TEST_F(CommandLine, AWrongCallExitsWith2) {
  expect_refusal(2, "render cube.obj", "--output");
  expect_refusal(2, "render cube.obj -o a.xyz", ".mp4, .mov, .webm, .mkv, .avi, .gif, .png, .jpg, .exr");
  expect_refusal(2, "render cube.obj -o a.mp4 --transparent", ".mp4 cannot be transparent; use one of .mov, .webm");
  expect_refusal(2, "new cube.obj -o a.txt", ".scumble");
  const std::vector<std::pair<std::string, std::string>> cases{{"--bogus", "--bogus"},
                                                               {"--size 100", "WIDTHxHEIGHT"},
                                                               {"--size 0x0", "16 to 32768"},
                                                               {"--frames 0", "1 or more"},
                                                               {"--fps fast", "output.fps"},
                                                               {"--frames 4 --range 2-4", "0-3"},
                                                               {"--range 0-1", "%04d"},
                                                               {"--eye 1,2", "X,Y,Z"},
                                                               {"--eye 1,1,1 --target 1,1,1", "same point"},
                                                               {"--light 0,0,0", "direction"},
                                                               {"--style fresco", "classic"},
                                                               {"--set count", "PATH=VALUE"},
                                                               {"--set layers.paint.cout=1", "layers.paint.count"},
                                                               {"--view x-ray", "particles"},
                                                               {"--layer top", "no layer"}};
  for (const auto& [arguments, cause] : cases) expect_refusal(2, "render cube.obj -o a.png " + arguments, cause);
  EXPECT_THAT(folder.names(), ElementsAre("cube.obj"));
}

TEST_F(CommandLine, ABadFileExitsWith1AndSparesTheOutput) {
  folder.write("good.png", "good");
  folder.write("bad.obj", "v 0 0 0\nf 1 2 3\n");
  folder.write("model.blend", "x");
  expect_refusal(1, "render cube.obj -o good.png", "--overwrite");
  expect_refusal(1, "render gone.obj -o good.png --overwrite", "gone.obj: No such file");
  expect_refusal(1, "render bad.obj -o good.png --overwrite", "bad.obj: line 2");
  expect_refusal(1, "info model.blend", "opens .glb");
  expect_refusal(1, "render cube.obj -o good.png --overwrite --set layers.paint.brush=bad.obj", "bad.obj: not a PNG");
  expect_refusal(1, "render cube.obj -o nowhere/a.mp4", "cannot write nowhere/a.mp4");
  EXPECT_EQ(read_file(folder / "good.png"), "good");
}

TEST_F(CommandLine, AFailedOrInterruptedClipSparesTheEarlierOne) {
  folder.write("clip.avi", "earlier");
  const std::string render = "render cube.obj -o clip.avi --overwrite --size 320x240 --frames 100000";
  expect_refusal(1, render, "cannot write clip.avi", "ulimit -f 8000;");
  EXPECT_TRUE(std::filesystem::remove(folder / "clip.partial.avi"));
  const Outcome interrupted = run_scumble(
      folder, render + " & until [ -s clip.partial.avi ] || ! kill -0 $!; do sleep 0.05; done; kill $!; wait $!");
  EXPECT_EQ(interrupted.status, 1);
  EXPECT_THAT(interrupted.err, HasSubstr("cancelled; the frames so far are in clip.partial.avi"));
  EXPECT_THAT(folder.names(), ElementsAre("clip.avi", "clip.partial.avi", "cube.obj"));
  EXPECT_EQ(read_file(folder / "clip.avi"), "earlier");
}

TEST_F(CommandLine, SaysWhenThereIsNoDisplayOrNoDriver) {
  expect_refusal(1, "cube.obj", "cannot open a window");
  expect_refusal(1, "render cube.obj -o a.png", "no graphics driver", "__EGL_VENDOR_LIBRARY_FILENAMES=/none");
}

TEST_F(CommandLine, SaysWhenTheDriverIsTooOld) {
  const std::string old_mesa =
      "__EGL_VENDOR_LIBRARY_FILENAMES=/usr/share/glvnd/egl_vendor.d/50_mesa.json MESA_GL_VERSION_OVERRIDE=3.3";
  expect_refusal(1, "render cube.obj -o a.png", "OpenGL 4.5", old_mesa);
}

}  // namespace
}  // namespace scumble::test
