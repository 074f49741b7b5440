// How the window gets on with the desktop and the driver.
#include <gmock/gmock.h>
#include <imgui.h>

#include <future>

#include "core/background.h"
#include "support/pictures.h"
#include "window/real_window.h"

namespace scumble::test {
namespace {

constexpr const char* kOldDriver = "__GLX_VENDOR_LIBRARY_NAME=mesa MESA_GL_VERSION_OVERRIDE=3.3 '" SCUMBLE_PROGRAM "'";

TEST(OldDriver, TheViewerSaysWhyItCannotStart) {
  const Outcome outcome = run_shell(kOldDriver);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, testing::MatchesRegex("scumble: [^\n]*OpenGL 4.5[^\n]*\n"));
}

TEST(OldDriver, WithoutATerminalItSaysSoInAWindow) {
  const Desktop desktop;
  auto outcome = std::async(std::launch::async, run_shell, std::string(kOldDriver) + " --from-desktop");
  const auto shows_words = [&] {
    const Image corner = desktop.grab({0, 0}, {200, 80});
    return corner.at(2, 2) == kWhite && std::ranges::count(corner.pixels, Pixel(0, 0, 0, 255)) > 200;
  };
  while (!shows_words()) ASSERT_FALSE(has_result(outcome, 0.05));
  desktop.click({20, 20});
  EXPECT_EQ(outcome.get().status, 1);
}

TEST(Scale, At150PercentTheLettersAreMadeThatLargeAndAreNotStretched) {
  const TempFolder home;
  keep_user_files_in(home.path());
  const auto letters_at = [](int dpi) {
    Desktop().set_dpi(dpi);
    const Driver driver({blank_project()});
    const ImGuiIO& io = ImGui::GetIO();
    EXPECT_EQ(io.FontGlobalScale * io.DisplayFramebufferScale.x, 1);
    return io.Fonts->Fonts[0]->FontSize;
  };
  const float large = letters_at(144);
  EXPECT_NEAR(large, 1.5F * letters_at(96), 0.5F);
}

TEST_F(RealWindow, AnExportGoesOnWhileItIsMinimised) {
  editor().edit([](Project& draft) { draft.output.frames = 8; });
  const Image before = user.picture();
  user.press({"e"});
  user.type((folder / "a.avi").string());
  click(kDialog, "###accept");
  user.minimise(true);
  ASSERT_TRUE(user.viewer.window().is_minimised());
  user.run_until([&] { return exporter().job() == nullptr; });
  EXPECT_EQ(decode_video(folder / "a.avi").size(), 8);
  user.minimise(false);
  EXPECT_TRUE(user.picture() == before);
}

TEST_F(RealWindow, WhatTheDriverCannotHoldIsAMessageAndTheProjectSurvives) {
  const Image before = user.picture();
  Model vast = *project().subjects[0].model;
  vast.materials[0].texture = std::make_shared<const Image>(glm::ivec2(1 << 20, 1));
  editor().edit([&](Project& draft) { draft.subjects[0].model = std::make_shared<const Model>(vast); });
  user.run_until([&] { return editor().message().kind == Message::Kind::kError; });
  editor().undo();
  EXPECT_TRUE(user.picture() == before);
}

}  // namespace
}  // namespace scumble::test
