// What a file from a stranger cannot do.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/stat.h>

#include <fstream>

#include "assets/generators/glb_writer.h"
#include "io/files.h"
#include "support/files.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf, testing::HasSubstr, testing::Not;

class Stranger : public testing::Test {
 protected:
  // ASan reserves far more addresses than any cap allows, so there it has a cap of its own.
  Outcome run_in_little_memory(const std::string& arguments) const {
    return run_scumble(folder, arguments,
                       kIsSanitized ? "ASAN_OPTIONS=max_allocation_size_mb=100" : "ulimit -d 200000;");
  }

  void expect_refused(const std::string& name, const std::string& cause) const {
    const Outcome outcome = run_in_little_memory("info " + name);
    EXPECT_EQ(outcome.status, 1) << name;
    EXPECT_THAT(outcome.err, AllOf(HasSubstr(name), HasSubstr(cause)));
  }

  // The rest of it is a hole, which takes no room on the disk.
  void write_large(const std::string& name, const std::string& start, size_t size) const {
    fs::resize_file(folder.write(name, start), size);
  }

  std::vector<std::string> all_files(const std::string& under) const {
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder / under)) {
      if (entry.is_regular_file()) names.push_back(entry.path().filename());
    }
    return names;
  }

  TempFolder folder;
};

TEST_F(Stranger, PastALimitAFileIsRefusedBeforeItIsRead) {
  write_large("a.obj", "v 0 0 0\n", 9'000'000'000);
  expect_refused("a.obj", "the limit is 8 GB");
  write_large("a.stl", std::string(80, '\0'), 84 + size_t{50} * 60'000'000);
  expect_refused("a.stl", "60.0 million triangles");
  write_large("a.ply", "ply\nformat binary_little_endian 1.0\nelement face 60000000\nproperty int a\nend_header\n",
              1'000'000'000);
  expect_refused("a.ply", "60.0 million faces");
  folder.write("a.gltf", R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}, {"mesh": 0}],
      "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "accessors": [{"count": 90000000}]})");
  expect_refused("a.gltf", "60.0 million triangles");

  std::string faces;
  while (faces.size() < 1'000'000) faces += "f 1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 8 9\n";
  std::ofstream large(folder / "b.obj");
  for (int i = 0; i < 130; ++i) large << faces;
  large.close();
  expect_refused("b.obj", "the limit is 50 million");
}

TEST_F(Stranger, ALackOfMemoryIsAMessageThatNamesTheFile) {
  if (kIsSanitized) GTEST_SKIP() << "under ASan, new cannot fail by throwing";
  write_large("a.obj", "v 0 0 0\n", 1'000'000'000);
  expect_refused("a.obj", "ran out of memory");
}

TEST_F(Stranger, APipeOrADeviceIsNotWaitedFor) {
  ASSERT_EQ(mkfifo((folder / "pipe.tif").c_str(), 0600), 0);
  for (const char* values : {R"("model": "/dev/zero")", R"("model": "proxy:box", "canvas": {"paper": "pipe.tif"})"}) {
    folder.write("a.scumble", fmt::format(R"({{"format": 1, "style": "oil", {}}})", values));
    const Outcome outcome = run_scumble(folder, "render a.scumble -o a.png");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("not an ordinary file"));
  }
}

TEST_F(Stranger, NamesAreShownAsText) {
  folder.write("a.obj", fmt::format("mtllib %s%n{{0}}\x1b]0;title\a.mtl\n{}", kCubeObj));
  const Outcome outcome = run_scumble(folder, "new a.obj -o a.scumble");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("%s%n{0}%1B]0;title%07.mtl"), Not(HasSubstr("\x1b"))));
}

TEST_F(Stranger, CollectingCopiesNothingPrivateThatAModelNames) {
  const std::string key = folder.write("home/key", std::string(36, 'k'));
  folder.write("gift/a.mtl", "newmtl a\nmap_Kd " + key);
  folder.write("gift/a.obj", fmt::format("mtllib a.mtl\nmtllib {}\nusemtl a\n{}", key, kCubeObj));
  fs::create_symlink(key, folder / "gift/colors.bin");
  GlbWriter glb;
  glb.json["meshes"][0]["primitives"][0]["attributes"] = {{"POSITION", glb.accessor(3, {0, 0, 0, 1, 0, 0, 0, 1, 0})},
                                                          {"COLOR_0", glb.accessor(3, std::vector<float>(9))}};
  glb.json["nodes"][0]["mesh"] = 0;
  glb.json["bufferViews"][1] = {{"buffer", glb.add("buffers", {{"uri", "colors.bin"}})}, {"byteLength", 36}};
  folder.write("gift/b.glb", glb.bytes());
  const Outcome outcome = run_scumble(folder, "collect gift/a.obj --add gift/b.glb -o reply/a.scumble");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("home/key"), HasSubstr("colors.bin")));
  EXPECT_THAT(all_files("reply"), testing::UnorderedElementsAre("a.scumble", "a.obj", "a.mtl", "b.glb"));
}

TEST_F(Stranger, ALayersNameCannotLeadOutOfTheOutputsFolder) {
  folder.write("gift/a.scumble", R"json({"format": 1, "model": "proxy:box", "output": {"passes": "layers"},
      "layers": [{"name": "/../../$(touch x)", "kind": "fill"}]})json");
  fs::create_directories(folder / "out/deep");
  ASSERT_EQ(run_scumble(folder, "render gift/a.scumble -o out/deep/a.png --size 16x16").status, 0);
  EXPECT_EQ(all_files("out/deep").size(), 2);
  EXPECT_EQ(all_files("").size(), 3);
}

}  // namespace
}  // namespace scumble::test
