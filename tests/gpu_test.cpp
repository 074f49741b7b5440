#include <gmock/gmock.h>

#include <algorithm>
#include <cstddef>

#include "core/random.h"
#include "geometry/seeding.h"
#include "gl/driver.h"
#include "render/gpu_sort.h"
#include "shaders/shared.h"
#include "support/files.h"
#include "support/pictures.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

template <class MakeKey>
void expect_stable_sort(GpuSort& sort, size_t count, uint32_t key_bits, MakeKey make_key) {
  std::vector<glm::uvec2> items(count + 1);
  items[0].x = static_cast<uint32_t>(count);
  for (uint32_t i = 0; i < count; ++i) items[i + 1] = {make_key(i), i};
  glNamedBufferSubData(sort.prepare(count).id(), 0, static_cast<GLsizeiptr>(items.size() * sizeof items[0]),
                       items.data());
  const gl::Buffer& result = sort.sort(key_bits);

  items.erase(items.begin());
  std::erase_if(items, [](glm::uvec2 item) { return item.x == gpu::kDroppedKey; });
  std::stable_sort(items.begin(), items.end(), [](glm::uvec2 a, glm::uvec2 b) { return a.x < b.x; });
  uint32_t sorted_count = 0;
  result.read(0, std::span(&sorted_count, 1));
  ASSERT_EQ(sorted_count, items.size());
  std::vector<glm::uvec2> sorted(sorted_count);
  result.read(GpuSort::kItemsOffset, std::span(sorted));
  gl::check_errors();
  EXPECT_TRUE(sorted == items) << count << " keys";
}

class Sort : public testing::Test {
 protected:
  static void SetUpTestSuite() { use_driver(); }
  GpuSort sort;
  Random random{1};
};

TEST_F(Sort, EqualsStableSortAtOddSizes) {
  for (const size_t count : {100'003, 0, 1, 2, 3, 255, 257, 1023, 1025, 2047, 2049, 17'409}) {
    expect_stable_sort(sort, count, 24, [&](uint32_t) { return random.bits() >> 8U; });
  }
}

TEST_F(Sort, KeepsTiesInOrder) {
  expect_stable_sort(sort, 50'001, 24, [&](uint32_t) { return random.bits() % 5 * 0x10101U; });
  expect_stable_sort(sort, 50'001, 24, [](uint32_t) { return 0xffffffU; });
  expect_stable_sort(sort, 50'001, 16, [](uint32_t i) { return (60'000 - i) / 7; });
}

TEST_F(Sort, LeavesOutDroppedKeys) {
  expect_stable_sort(sort, 30'011, 24,
                     [&](uint32_t) { return random.unit() < 0.6 ? gpu::kDroppedKey : random.bits() % 1000; });
  expect_stable_sort(sort, 5000, 24, [](uint32_t) { return gpu::kDroppedKey; });
}

TEST_F(Sort, EqualsStableSortOnTwoMillionKeys) {
  expect_stable_sort(sort, 2'000'000, 24, [&](uint32_t) { return random.bits() >> 8U; });
  expect_stable_sort(sort, 2'500'001, 32, [&](uint32_t) { return random.bits() & 0xf0f0f00fU; });
}

size_t property(gl::Program& program, GLenum kind, const char* name, GLenum which) {
  GLint value = -1;
  glGetProgramResourceiv(program.id(), kind, glGetProgramResourceIndex(program.id(), kind, name), 1, &which, 1, nullptr,
                         &value);
  gl::check_errors();
  return value;
}

TEST(SharedStructs, HaveTheDriversLayout) {
  use_driver();
  Shaders shaders;
  const auto stride = [](gl::Program& program, const char* name) {
    return property(program, GL_BUFFER_VARIABLE, name, GL_TOP_LEVEL_ARRAY_STRIDE);
  };
  EXPECT_EQ(stride(shaders.scatter, "particles[0].position"), sizeof(gpu::Particle));
  EXPECT_EQ(stride(shaders.scatter, "strokes[0].color"), sizeof(gpu::Stroke));
  EXPECT_EQ(stride(shaders.scatter, "nodes[0].center"), sizeof(gpu::Node));
  EXPECT_EQ(stride(shaders.place, "anchors[0].triangle"), sizeof(Anchor));
  EXPECT_EQ(property(shaders.place, GL_BUFFER_VARIABLE, "anchors[0].weights[0]", GL_OFFSET), offsetof(Anchor, weights));
  EXPECT_EQ(property(shaders.scatter, GL_UNIFORM_BLOCK, "FrameBlock", GL_BUFFER_DATA_SIZE), sizeof(gpu::FrameUniforms));
  EXPECT_EQ(property(shaders.scatter, GL_UNIFORM_BLOCK, "LayerBlock", GL_BUFFER_DATA_SIZE), sizeof(gpu::LayerUniforms));
  EXPECT_EQ(property(shaders.hatching, GL_UNIFORM_BLOCK, "InkBlock", GL_BUFFER_DATA_SIZE), sizeof(gpu::InkUniforms));
  EXPECT_EQ(property(shaders.relief_shadows, GL_UNIFORM_BLOCK, "RelightBlock", GL_BUFFER_DATA_SIZE),
            sizeof(gpu::RelightUniforms));
  EXPECT_EQ(property(shaders.relief_shadows, GL_UNIFORM, "relight.lights", GL_OFFSET),
            offsetof(gpu::RelightUniforms, lights));
  EXPECT_EQ(property(shaders.scatter, GL_UNIFORM, "layer.paint_density", GL_OFFSET),
            offsetof(gpu::LayerUniforms, paint_density));
}

// The renderer checks after each frame, so this is what makes a wrong call fail any test that paints.
// They are shaped a page at a time, so the strokes of the last page must land where those of the first would.
TEST(Driver, MoreStrokesThanAStorageBlockHoldsAreAllDrawnInOrder) {
  const Project few = with(project_of(two_balls()), {".count=500000", ".length=0.7", ".width=0.5"});
  const std::string count = fmt::format(".count={}", gpu::kParticlePage + 400'000);
  use_driver();
  Renderer renderer;
  FrameStats stats;
  const Image many = paint(renderer, shot_at({with(few, {count})}, 0), {.cull = false, .stats = &stats});
  EXPECT_EQ(stats.strokes_drawn, gpu::kParticlePage + 400'000);
  EXPECT_LT(difference(shrunk(many, 8), shrunk(paint(few), 8)).mean, 2);
}

TEST(Driver, AFailedCallIsThrownOnce) {
  use_driver();
  glEnable(GL_TRIANGLES);
  EXPECT_THAT(failure_of(gl::check_errors), testing::HasSubstr("OpenGL error 0x500"));
  EXPECT_NO_THROW(gl::check_errors());
}

}  // namespace
}  // namespace scumble::test
