// A living painting in the real window, from its first picture to its loop.
#include "io/image_file.h"
#include "support/reliefs.h"
#include "window/real_window.h"

namespace scumble::test {
namespace {

TEST_F(RealWindow, MakesALivingPaintingAndFollowsItsFiles) {
  const glm::ivec2 size(90, 60);
  const Image hill =
      make_raster(size, [](int x, int y) { return Pixel(glm::vec3(255 * ball_normal(x - 15, y, 60).z), 255); });
  const Image pond = make_raster(size, [](int /*x*/, int y) { return y > 45 ? kWhite : kBlack; });
  const auto drop_on = [&](const char* slot, const std::filesystem::path& file) {
    user.move_to(user.place_of("Inspector", slot));
    user.drop({file});
    user.run_frames();
  };
  user.choose("File", "New living painting");
  finish_work();
  user.move_to(middle());
  user.drop({folder.write("night.png", Image(size, kBlue))});
  drop_on("##slot 1", folder.write("day.png", Image(size, kRed)));
  drop_on("##slot relief.height", folder.write("hill.png", hill));
  drop_on("##slot relief.transparency", folder.write("pond.png", pond));
  ASSERT_EQ(project().paintings.size(), 2);
  EXPECT_EQ(project().output.size(), size);
  EXPECT_NE(project().relief.height.heights, nullptr);
  EXPECT_TRUE(has_glass(project().relief));
  user.drag(user.place_of("Inspector", "##slot 0"), user.place_of("Inspector", "##slot 1"));
  EXPECT_EQ(project().paintings[1].source, folder / "night.png");
  user.press({"Control_L", "z"});
  EXPECT_EQ(project().paintings[1].source, folder / "day.png");

  user.press({"Control_L", "f"});
  user.type("fresnel");
  slide("Inspector", "##relief.fresnel");
  EXPECT_NE(project().relief.fresnel, Relief{}.fresnel);

  click("View bar", "###Add light");
  user.drag(sun_place(editor().shot(), user.easel(), 1), user.easel().on_screen({0, -0.2F}));
  EXPECT_LT(project().more_lights[0].direction.y, -0.5);
  EXPECT_EQ(project().light, Light{});
  user.drag(middle(), middle() + glm::ivec2(30, 0));
  EXPECT_LT(project().camera.pivot.x, 0);
  user.press({"f"});

  user.press({"r"});
  user.drag(sun_place(editor().shot(), user.easel()), user.easel().on_screen({0.3F, 0.1F}));
  user.press({"r"});
  ASSERT_TRUE(project().keys.contains("light.direction"));
  EXPECT_TRUE(is_camera_free(project()));
  click("Timeline", "###There and back");
  EXPECT_TRUE(ends_as_it_began("light.direction", project().keys.at("light.direction")));

  folder.write("day.png", Image(size, {0, 255, 0, 255}));
  user.run_until([&] { return project().paintings[1].image->at(0, 0).g == 255; });
  const Image shown = user.picture();
  EXPECT_GT(shown.at(shown.size.x / 2, shown.size.y / 3).g, 150);
  ASSERT_TRUE(editor().save(folder / "living.scumble"));
  ASSERT_EQ(run_scumble(folder, "render living.scumble -o loop.mp4 --size 108x192 --frames 6").status, 0);
  const std::vector<Image> frames = decode_video(folder / "loop.mp4");
  ASSERT_EQ(frames.size(), 6);
  EXPECT_GT(frames[0].at(54, 64).g, 150);
}

}  // namespace
}  // namespace scumble::test
