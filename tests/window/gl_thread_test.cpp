#include "ui/gl_thread.h"

#include "window/real_window.h"

namespace scumble::test {
namespace {

// Whenever llvmpipe is to touch a texture, it reads the work lists of every context of the same driver, with no lock.
// Threads that shared one would crash here within a second or two.
TEST_F(RealWindow, ThreadsPaintAndUploadAtOnceWithoutHarm) {
  constexpr glm::ivec2 kSize{96, 54};
  constexpr int kFrames = 60;
  std::atomic<bool> is_done = false;
  const auto upload = [&] {
    const Image dot({1, 1}, kRed);
    const gl::Texture texture("dot", dot);
    while (!is_done) texture.write(dot);
    return texture.read() == dot;
  };
  GlThread painter;
  GlThread uploader;
  std::future<int> same_frames = painter.run([&] {
    Renderer renderer;
    const Shot shot = shot_at({in_style(first, "oil")}, 0);
    const Image wanted = renderer.render(shot, kSize).read();
    int same = 0;
    for (int frame = 0; frame < kFrames; ++frame) same += renderer.render(shot, kSize).read() == wanted ? 1 : 0;
    is_done = true;
    return same;
  });
  std::future<bool> uploaded = uploader.run(upload);
  EXPECT_TRUE(upload());
  EXPECT_TRUE(uploaded.get());
  EXPECT_EQ(same_frames.get(), kFrames);
}

}  // namespace
}  // namespace scumble::test
