// Tiles, supersampling, motion blur and passes.
#include "output/frame_painter.h"

#include <gmock/gmock.h>

#include <set>

#include "io/project_file.h"
#include "project/camera.h"
#include "support/files.h"
#include "support/pictures.h"
#include "support/rigs.h"

namespace scumble::test {
namespace {

template <class Kind = Image>
Kind painted(const Project& project, int frame = 0, const std::string& pass = "",
             int largest_whole = FramePainter::kLargestWhole,
             Precision precision = std::is_same_v<Kind, Image> ? Precision::kBytes : Precision::kFloats) {
  use_driver();
  FramePainter painter({project}, largest_whole);
  const std::vector<Pass> passes = passes_of({with(project, {"output.passes=*"})});
  const FrameRequest request{frame, *std::ranges::find(passes, pass, &Pass::name), project.output.size(), precision};
  std::optional<Picture> picture;
  while (!(picture = painter.step(request))) EXPECT_LT(painter.share_done(), 1);
  return std::get<Kind>(*picture);
}

// The worst mean over a row or a column, which is where a seam would show.
double worst_line(const Image& a, const Image& b) {
  std::vector<double> lines(a.size.x + a.size.y);
  for (int y = 0; y < a.size.y; ++y) {
    for (int x = 0; x < a.size.x; ++x) {
      lines[x] += difference(a.at(x, y), b.at(x, y)) / static_cast<double>(a.size.y);
      lines[a.size.x + y] += difference(a.at(x, y), b.at(x, y)) / static_cast<double>(a.size.x);
    }
  }
  return std::ranges::max(lines);
}

TEST(Tiles, EqualThePictureWholeWithNoSeams) {
  const Project base = with(project_of(two_balls()), {"output.width=501", "output.height=363", "camera.pitch=15"});
  for (const char* style : {"oil", "watercolor", "woodcut", "classic", "ink", "sumi", "comic"}) {
    const Project project = in_style(base, style);
    EXPECT_LT(worst_line(painted(project, 0, "", 400), painted(project)), 1) << style;
  }
  const Project poster = with(in_style(base, "ink"), {"output.width=601", "output.height=1901"});
  EXPECT_LT(worst_line(painted(poster, 0, "", 1000), painted(poster)), 1) << "its lines are found on a coarser grid";
  const Project crisp = with(one_layer(two_balls()), {".kind=fill", ".only=*", "output.supersample=2"});
  EXPECT_LT(worst_line(painted(crisp, 0, "", 400), painted(crisp)), 1);
  EXPECT_LT(worst_line(painted(base, 0, "normal", 400), painted(base, 0, "normal")), 1);
}

TEST(Supersampling, IsTheLargerPictureShrunk) {
  const Project project = in_style(project_of(two_balls()), "oil");
  const Image large = painted(with(project, {"output.width=960", "output.height=960"}));
  EXPECT_LE(difference(painted(with(project, {"output.supersample=3"})), shrunk(large, 3)).largest, 1);
}

TEST(MotionBlur, SpansTheShutterAndLeavesNoFringe) {
  const Project sharp = with(showing(one_layer(sphere()), moving_ball()),
                             {".kind=fill", "output.transparent=on", "output.fps=4", "camera.distance=60",
                              "camera.fov=5", "camera.pivot=1,0,0", "shading.ramp=#ffffff", "shading.reflection=0",
                              "shading.occlusion=0", "shading.mellow=0"});
  const auto soft_pixels = [](const Image& picture) {
    return std::count_if(&picture.at(0, 160), &picture.at(0, 161), [](Pixel p) { return p.a > 0 && p.a < 255; });
  };
  const Image still = painted(sharp, 2);
  const Image blurred = painted(with(sharp, {"output.shutter=180", "output.moments=32"}), 2);
  const double shift = 320 * focal_length(sharp.camera) / 60 * 0.25;  // pixels in half a frame
  EXPECT_NEAR(static_cast<double>(soft_pixels(blurred) - soft_pixels(still)), 2 * shift, 4);
  EXPECT_NEAR(cover(blurred), cover(still), 0.002);
  for (const Pixel pixel : blurred.pixels) ASSERT_TRUE(pixel.a < 8 || pixel.g > 245);
  EXPECT_GT(difference(painted(with(sharp, {"output.shutter=180", "output.moments=2"}), 2), blurred).largest, 20);
}

TEST(DeepPictures, HaveMoreThanEightBitsOfTheSamePainting) {
  const Project project = with(in_style(project_of(two_balls()), "oil"), {"output.transparent=on"});
  const auto deep = painted<FloatImage>(project, 0, "", FramePainter::kLargestWhole, Precision::kWords);
  Image rounded(deep.size);
  std::set<float> levels;
  for (size_t i = 0; i < deep.pixels.size(); ++i) {
    rounded.pixels[i] = glm::round(255.0F * deep.pixels[i]);
    levels.insert(deep.pixels[i].r);
  }
  EXPECT_GT(levels.size(), 2000);
  EXPECT_LT(difference(rounded, painted(project)).mean, 0.3);
}

TEST(Passes, TheLayersStackUpToThePaintingAndDoNotDependOnEachOther) {
  Project project = in_style(project_of(two_balls()), "oil");
  FloatImage stack(project.output.size(), glm::vec4(project.style.canvas.color.unit(), 1));
  std::erase_if(project.style.layers, [](const Layer& layer) { return layer.blend != Blend::kNormal; });
  project.style.canvas.relief = 0;
  for (const Layer& layer : project.style.layers) {
    const auto over = painted<FloatImage>(project, 0, "layer_" + layer.name);
    for (size_t i = 0; i < over.pixels.size(); ++i)
      stack.pixels[i] = glm::mix(stack.pixels[i], glm::vec4(glm::vec3(over.pixels[i]), 1), over.pixels[i].a);
  }
  Image stacked(stack.size);
  std::ranges::transform(stack.pixels, stacked.pixels.begin(),
                         [](glm::vec4 value) { return Pixel(glm::round(255.0F * value)); });
  EXPECT_LT(difference(stacked, painted(project)).mean, 1.5);
  const std::string top = "layer_" + project.style.layers.back().name;
  EXPECT_TRUE(painted(with(project, {".length=20", ".seed=5"}), 0, top) == painted(project, 0, top));
}

TEST(Passes, DepthNormalAndIdAreThoseOfTheSurface) {
  Soup soup;
  add_sphere(soup, {0, 0, 0}, 10, kWhite, 96);
  Project project = with(project_of(soup), {"camera.distance=5", "output.transparent=on", "output.supersample=2"});
  project.subjects.push_back({.model = project.subjects[0].model, .name = "far", .position = {2, 2, -4}});
  const auto depth = painted<FloatImage>(project, 0, "depth");
  EXPECT_NEAR(depth.at(160, 160).r, 40, 0.01);
  EXPECT_EQ(depth.at(0, 0).r, 1e10F);
  const glm::vec3 normal = painted<FloatImage>(project, 0, "normal").at(200, 100);
  const glm::vec3 point =
      depth.at(200, 100).r * glm::vec3(glm::vec2(40.5, 59.5) / 320.0F / focal_length(project.camera), -1);
  EXPECT_LT(glm::distance(normal, (point + glm::vec3(0, 0, 50)) / 10.0F), 0.01);
  std::set<float> ids;
  for (const glm::vec4 pixel : painted<FloatImage>(project, 0, "id").pixels) ids.insert(pixel.r);
  EXPECT_THAT(ids, testing::ElementsAre(0, 1, 2));
}

TEST(Passes, EachGetsFilesOfItsOwn) {
  const TempFolder folder;
  folder.write("cube.obj", kCubeObj);
  const std::string call = "render cube.obj --style classic --size 64x48 --frames 2 --passes layers,depth -o ";
  ASSERT_EQ(run_scumble(folder, call + "s_%d.exr").status, 0);
  EXPECT_THAT(folder.names(), testing::ElementsAre("cube.obj", "s_0.exr", "s_1.exr", "s_depth_0.exr", "s_depth_1.exr",
                                                   "s_layer_paint_0.exr", "s_layer_paint_1.exr"));
  EXPECT_EQ(run_scumble(folder, call + "s.mp4").status, 2) << "a layer has alpha";
}

TEST(Passes, ShadowFallsAwayFromTheLightEvenWithNoGroundInThePicture) {
  const Project project = with(one_layer(sphere()), {"light.direction=-1,0,0.6", "camera.pitch=89",
                                                     "camera.distance=12", "output.transparent=on"});
  const auto shadow = painted<FloatImage>(project, 0, "shadow");
  EXPECT_GT(shadow.at(160 + 75, 160).r, 0.9);
  EXPECT_EQ(shadow.at(160 - 75, 160).r, 0);
}

TEST(Passes, MotionIsHowFarEachPixelCameSinceTheFrameBefore) {
  const Project project =
      with(showing(project_of(sphere()), moving_ball()), {"camera.distance=9", "camera.pivot=1,0,0"});
  const double step = 320 * focal_length(project.camera) / 8 * 2 / 24;
  const auto middle = [](const Project& shown, int frame) {
    return glm::vec2(painted<FloatImage>(shown, frame, "motion").at(160, 160));
  };
  EXPECT_LT(glm::distance(middle(project, 12), glm::vec2(step, 0)), 0.1);
  const Project on_twos = with(project, {"hold.pose=2"});
  EXPECT_LT(glm::distance(middle(on_twos, 12), glm::vec2(2 * step, 0)), 0.15);
  EXPECT_LT(glm::length(middle(on_twos, 13)), 0.01);
  EXPECT_LT(glm::length(middle(with(project, {"camera.from=rider"}), 12)), 0.01);
}

}  // namespace
}  // namespace scumble::test
