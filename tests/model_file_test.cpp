#include "io/model_file.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <bit>

#include "geometry/normals.h"
#include "io/sequence_file.h"
#include "support/files.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

using testing::AllOf, testing::ElementsAre, testing::HasSubstr, testing::IsEmpty;

template <class Number>
std::string bytes_of(std::initializer_list<Number> numbers, bool is_big_endian = false) {
  std::string bytes;
  for (const Number number : numbers) {
    auto own = std::bit_cast<std::array<char, sizeof(Number)>>(number);
    if (is_big_endian) std::ranges::reverse(own);
    bytes.append(own.begin(), own.end());
  }
  return bytes;
}

std::string ply_header(size_t vertices, const std::string& more = "", const std::string& format = "ascii") {
  return fmt::format(
      "ply\nformat {} 1.0\nelement vertex {}\nproperty double x\nproperty double y\nproperty double z\n{}end_header\n",
      format, vertices, more);
}

const std::string kOneFace = "element face 1\nproperty list uchar int vertex_indices\n";
const std::string kColors = "property uchar red\nproperty uchar green\nproperty uchar blue\n";

std::string binary_stl(const Soup& soup) {
  std::string bytes = fmt::format("{:80}", "solid ball") + bytes_of({static_cast<uint32_t>(soup.triangles.size())});
  for (const SoupTriangle& triangle : soup.triangles) {
    bytes += bytes_of<float>({1, 0, 0});
    for (const SoupCorner& corner : triangle.corners) {
      const glm::vec3 at = soup.positions[corner.position];
      bytes += bytes_of({at.x, at.y, at.z});
    }
    bytes += "  ";
  }
  return bytes;
}

class ModelFile : public testing::Test {
 protected:
  Model read(const std::string& name, std::string_view bytes) const { return read_model(folder.write(name, bytes)); }
  std::string failure(const std::string& name) const {
    return failure_of([&] { read_model(folder / name); });
  }
  static double file_area(const Model& model) { return model.mesh.area * std::pow(model.mesh.file_radius, 2); }
  static std::vector<glm::dvec3> at_frame(const Model& model, double frame) {
    return posed_points(model.rig, pose_at(model.rig, std::array{0U}, frame / kSequenceRate));
  }
  TempFolder folder;
};

TEST_F(ModelFile, APlyHasConcaveFacesAndVertexColours) {
  const Model model = read("a.PLY", ply_header(4, kColors + kOneFace) +
                                        "0 0 0 1 0 0\r\n2 1 0 1 0 0\r\n0 2 0 1 0 0\r\n1 1 0 1 0 0\r\n4 0 1 2 3\r\n");
  EXPECT_NEAR(file_area(model), 1, 1e-6);
  EXPECT_EQ(model.mesh.vertices[0].color, Pixel(1, 0, 0, 255));
  EXPECT_EQ(model.materials[0].color, glm::vec3(1));
  EXPECT_FALSE(model.mesh.is_cloud);
}

TEST_F(ModelFile, ABinaryPlyKeepsItsDoublesInEitherByteOrder) {
  for (const bool big : {false, true}) {
    const Model model = read("a.ply", ply_header(3, kOneFace, big ? "binary_big_endian" : "binary_little_endian") +
                                          bytes_of<double>({1e9, 0, 0, 1e9 + 0.5, 0, 0, 1e9, -4, 0}, big) + "\3" +
                                          bytes_of({0, 1, 2}, big));
    EXPECT_NEAR(file_area(model), 1, 1e-6);
    EXPECT_FALSE(model.materials[0].color);
  }
}

TEST_F(ModelFile, APlyHasTexturesFaceColoursAndStrips) {
  folder.write("skin.png", Image({1, 1}, kRed));
  const std::string points = "0 0 0\n1 0 0\n0 1 0\n1 1 0\n";
  const Model textured = read(
      "a.ply", ply_header(4, "comment TextureFile Skin.png\n" + kOneFace + "property list uchar float texcoord\n") +
                   points + "3 0 1 2 6 0.25 0.5 1 0 0 1\n");
  EXPECT_TRUE(textured.materials[0].texture);
  EXPECT_EQ(textured.mesh.vertices[0].uv, glm::vec2(0.25, 0.5));
  EXPECT_EQ(read("b.ply", ply_header(4, kOneFace + kColors) + points + "3 0 1 2 0 0 255\n").mesh.vertices[2].color,
            kBlue);
  const Model strip = read("c.ply", ply_header(4, "element tristrips 1\nproperty list int int vertex_indices\n") +
                                        points + "5 0 1 2 3 -1\n");
  ASSERT_EQ(strip.mesh.triangles.size(), 2);
  for (const Vertex& vertex : strip.mesh.vertices) EXPECT_EQ(vertex.normal, glm::vec3(0, 0, 1));
}

TEST_F(ModelFile, APlysTextureReplacesItsColoursIfItLoads) {
  const std::string text =
      ply_header(3, "comment TextureFile skin.png\n" + kColors + kOneFace + "property list uchar float texcoord\n") +
      "0 0 0 0 0 255\n1 0 0 0 0 255\n0 1 0 0 0 255\n3 0 1 2 6 0 0 1 0 0 1\n";
  EXPECT_LT(glm::distance(mean_color(read("a.ply", text), {}), {0, 0, 1}), 0.01);
  folder.write("skin.png", Image({1, 1}, kRed));
  EXPECT_LT(glm::distance(mean_color(read("a.ply", text), {}), {1, 0, 0}), 0.01);
}

TEST_F(ModelFile, AveragedBytesAreStillBytes) {
  EXPECT_EQ(read("a.xyz", "0 0 0 200.25 10.25 0\n1 0 0 0 0 0\n").mesh.vertices[0].color, Pixel(200, 10, 0, 255));
}

TEST_F(ModelFile, ATranslucentPartIsPaintedAsGlass) {
  folder.write("pane.png", Image({1, 1}, Pixel(0, 0, 255, 90)));
  folder.write("a.mtl", "newmtl pane\nmap_Kd pane.png\nmap_d pane.png\n");
  const Model model = read("a.obj", "mtllib a.mtl\no window\nusemtl pane\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  EXPECT_FALSE(is_cut_away(model, 0, {0.3F, 0.3F}));
  EXPECT_LT(glm::distance(mean_color(model, {}), {0.36F, 0.37F, 0.98F}), 0.02);
  EXPECT_THAT(model.objects, ElementsAre("window"));
}

TEST_F(ModelFile, AnStlIsSmoothWhateverItsNormalsAndHeaderSay) {
  const Model model = read("ball.stl", binary_stl(sphere()));
  EXPECT_FALSE(model.materials[0].color);
  for (size_t t = 0; t < model.mesh.triangles.size(); ++t) {
    const Vertex& vertex = model.mesh.vertices[model.mesh.triangles[t].x];
    if (glm::length(area_vector(model.mesh.corners(t))) > 1e-9) {
      ASSERT_GT(glm::dot(vertex.normal, glm::normalize(vertex.position)), 0.999);
    }
  }
}

TEST_F(ModelFile, AnAsciiStlHasHardCreasesAndNamedSolids) {
  const auto solid = [](const char* name, const char* tip) {
    return fmt::format(
        "solid {}\nfacet normal 0 0 0\nouter loop\nvertex 0 0 0\nVERTEX 1,0e0 0 0\nvertex {}\nendloop\n"
        "endfacet\nendsolid\n",
        name, tip);
  };
  const Model model = read("fold.stl", solid("the wall", "0 1 0") + solid("floor", "0 0 -1"));
  EXPECT_THAT(model.objects, ElementsAre("the wall", "floor"));
  EXPECT_EQ(model.mesh.vertices[0].normal, glm::vec3(0, 0, 1));
  EXPECT_EQ(model.mesh.vertices[3].normal, glm::vec3(0, 1, 0));
}

TEST_F(ModelFile, CloudsComeInManySpellings) {
  const std::vector<std::pair<std::string, std::string>> files{
      {"a.ply", ply_header(3, kColors) + "0 0 0 255 0 0\nnan nan nan 0 0 0\n4.5 0 0 9 9 9\n"},
      {"a.obj", "v 0 0 0 1 0 0\nv 4.5 0 0 0 1 1\n"},
      {"a.xyz", "2\n0 0 0 255 0 0\n\n4.5\t0 0 9 9 9 # last\n"},
      {"b.xyz", "My scan\n0,0,0,1,0,0\r\n4.5, 0, 0, 0.1, 0.1, 0.1"},
      {"c.xyz", "0;0;0;255;0;0\n4,5;0;0;9;9;9\n"},
      {"d.xyz", "//Id B G R X Y Z\n1 0 0 255 0 0 0\n2 9 9 9 4.5 0 0\n"},
      {"e.xyz", "0 0 0 -700 65535 0 0\n4.5 0 0 12 9 9 9\n"},
      {"f.xyz", "0 0 0 255 0 0 255\n4.5 0 0 9 9 9 255\n"},
      {"h.xyz", "0 0 0 255 0 0 17.5\n4.5 0 0 9 9 9 120.25\n"},
      {"i.xyz", "0 0 0 255 0 0 17.5 0 0.6 0.8\n4.5 0 0 9 9 9 120.25 0 -1 0\n"},
      {"j.xyz", "0 0 0 0.5 255 0 0\n4.5 0 0 0.7 9 9 0\n"},
      {"k.xyz", "//X Y Z Rf Gf Bf\n0 0 0 1 0 0\n4.5 0 0 0.1 0.1 0.1\n"},
      {"l.xyz", "0 0 0 2.1 0 0\n4.5 0 0 1 0.5 0.2\n"},
      {"b.obj", "v 0 0 0 2.1 0 0\nv 4.5 0 0 1 0.5 0.2\n"},
      {"g.xyz", "0 0 0 0 0 1 255 0 0\n4.5 0 0 0 1 0 9 9 9\n"}};
  for (const auto& [name, text] : files) {
    SCOPED_TRACE(name);
    const Model model = read(name, text);
    const Mesh& mesh = model.mesh;
    ASSERT_TRUE(mesh.is_cloud);
    ASSERT_EQ(mesh.triangles.size(), 2);
    EXPECT_LT(glm::distance(mesh.blend(1, glm::vec2(1.0F / 3), &Vertex::position), mesh.from_file({4.5, 0, 0})), 1e-6);
    EXPECT_EQ(mesh.vertices[0].color, kRed);
    EXPECT_EQ(model.materials[0].color, glm::vec3(1));
    EXPECT_THAT(model.warnings, IsEmpty());
  }
  const Model facing = read("n.xyz", "0 0 0 -1 0 0\n0 1 0 0 0.6 0.8\n");
  EXPECT_EQ(facing.mesh.vertices[0].normal, glm::vec3(-1, 0, 0));
  EXPECT_FALSE(facing.materials[0].color);
}

TEST_F(ModelFile, BadFilesAreRefusedByNameAndPlace) {
  const std::string points = "0 0 0\n1 0 0\n0 1 0\n";
  const std::vector<std::array<std::string, 3>> cases{
      {"a.ply", std::string(kCubeObj), "not a PLY"},
      {"a.ply", "ply\nformat ascii 1.0\nelement vertex 3\n", "header has no end"},
      {"a.ply", ply_header(4000000000) + points, "vertex 4 of 4000000000"},
      {"a.ply", ply_header(4000000000, "", "binary_little_endian") + points, "cut off"},
      {"a.ply", ply_header(3, kOneFace) + points + "3 0 1 3\n", "face 1 uses vertex 3"},
      {"a.ply", ply_header(3, kOneFace) + points + "200 0 1 2\n\n", "line 13"},
      {"a.ply", ply_header(3, kOneFace) + "0 0 0\n1 nan 0\n0 1 0\n3 0 1 2\n", "vertex 1 is not finite"},
      {"a.ply", ply_header(1) + "0 0 x\n", "line 8"},
      {"a.ply", ply_header(3, "element\u00a0face 1\n") + points, "line 7"},
      {"a.ply", ply_header(0), "no points"},
      {"a.stl", std::string(kCubeObj), "not an STL"},
      {"a.stl", binary_stl(sphere()).substr(0, 1000), "cut off"},
      {"a.stl", "solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\n", "cut off"},
      {"a.xyz", points + "1 2\n", "line 4"},
      {"a.xyz", "1\nwater\nO 0 0 0\n", "no line holds"},
      {"a.xyz", "1e308 0 0\n-1e308 0 0\n", "too large"},
      {"a.abc", points, ".fbx"}};
  for (const auto& [name, bytes, reason] : cases) {
    folder.write(name, bytes);
    EXPECT_THAT(failure(name), AllOf(HasSubstr(name), HasSubstr(reason)));
  }
}

TEST_F(ModelFile, ASequencePlaysOneFileToAFrameFarFromTheOrigin) {
  folder.write("sim.mtl", "newmtl cloth\nKd 0 1 0\n");
  for (int i = 0; i < 3; ++i) {
    folder.write(fmt::format("sim_{:04}.obj", 1001 + i),
                 fmt::format("mtllib sim.mtl\nusemtl cloth\nv 1e8 0 0\nv 100000001 0 0\nv {} 1 0\nf {}\n",
                             1e8 + 0.001 * i * i, i == 1 ? "-3 -2 -1" : "1 2 3"));
  }
  const Model model = read_model(folder / "sim_%04d.obj");
  EXPECT_TRUE(model.rig.is_sequence);
  ASSERT_EQ(model.rig.clips.size(), 1);
  EXPECT_EQ(model.rig.clips[0].name, "sim");
  EXPECT_EQ(model.rig.clips[0].seconds, 3 / kSequenceRate);
  EXPECT_EQ(model.materials[model.mesh.parts[0].material].color, glm::vec3(0, 1, 0));
  for (const auto& [frame, shift] : {std::pair{0.0, 0.0}, {1, 0.001}, {1.5, 0.0025}, {2, 0.004}, {2.9, 0.004}})
    EXPECT_NEAR(at_frame(model, frame)[2].x, 1e8 + shift, 1e-6);
  EXPECT_THAT(read_model(folder / "sim_1002.obj").rig.clips, IsEmpty());
}

TEST_F(ModelFile, ASequenceNamesItsGapOrTheFileThatDiffers) {
  const std::string points = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
  EXPECT_THAT(failure("s%d.obj"), AllOf(HasSubstr("s%d.obj"), HasSubstr("no file")));
  folder.write("s9.obj", points + "f 1 2 3\n");
  folder.write("s11.obj", points + "v 1 1 1\nf 1 2 3\nf 2 3 4\n");
  EXPECT_THAT(failure("s%d.obj"), HasSubstr("s10.obj is missing"));
  folder.write("s10.obj", points + "f 1 2 3\n");
  EXPECT_THAT(failure("s%d.obj"), HasSubstr("s11.obj: it has 4 vertices and 2 faces, but s9.obj has 3 and 1"));
  folder.write("s10.obj", points + "f 1 3 2\n");
  EXPECT_THAT(failure("s%d.obj"), AllOf(HasSubstr("s10.obj"), HasSubstr("otherwise")));
}

TEST_F(ModelFile, ACloudSequenceShowsEachPointOnlyWhileItIsThere) {
  const std::array<std::string, 4> frames{"", "0 0 0\n", "0 1 0\n0 0 0\n", "0 2 0\n"};
  for (size_t i = 0; i < frames.size(); ++i) folder.write(fmt::format("p{}.xyz", i), frames[i]);
  const Model model = read_model(folder / "p%d.xyz");
  ASSERT_TRUE(model.mesh.is_cloud);
  ASSERT_EQ(model.mesh.triangles.size(), 2);
  const std::array<std::array<bool, 4>, 2> shows{{{false, true, true, true}, {false, false, true, false}}};
  const std::array<std::array<double, 4>, 2> heights{{{0, 0, 1, 2}, {0, 0, 0, 0}}};
  for (size_t point = 0; point < 2; ++point) {
    EXPECT_GT(glm::length(area_vector(model.mesh.corners(point))), 1e-3);
    for (size_t frame = 0; frame < frames.size(); ++frame) {
      const std::vector<glm::dvec3> points = at_frame(model, static_cast<double>(frame));
      const glm::dvec3* at = &points[3 * point];
      EXPECT_EQ(glm::length(glm::cross(at[1] - at[0], at[2] - at[0])) > 1e-9, shows[point][frame]);
      EXPECT_LT(glm::distance((at[0] + at[1] + at[2]) / 3.0, {0, heights[point][frame], 0}), 1e-5);
    }
  }
}

TEST_F(ModelFile, TheSurfelsOfATumblingSheetNeverFlipOrTwist) {
  constexpr int kFrames = 20;
  constexpr double kStep = 0.3;  // radians
  for (int frame = 0; frame < kFrames; ++frame) {
    std::string text = ply_header(36);
    for (int i = 0; i < 36; ++i)
      text += fmt::format("{} {} {}\n", i / 6, i % 6 * std::cos(kStep * frame), i % 6 * std::sin(kStep * frame));
    folder.write(fmt::format("{:02}.ply", frame), text);
  }
  const Model model = read_model(folder / "%02d.ply");
  for (int frame = 1; frame < kFrames; ++frame) {
    const std::vector<glm::dvec3> before = at_frame(model, frame - 1);
    const std::vector<glm::dvec3> after = at_frame(model, frame);
    for (size_t i = 0; i < after.size(); ++i) {
      const size_t next = i / 3 * 3 + (i + 1) % 3;
      ASSERT_GT(glm::dot(glm::normalize(before[next] - before[i]), glm::normalize(after[next] - after[i])),
                std::cos(kStep) - 1e-3);
    }
  }
}

TEST_F(ModelFile, ANumberedFileKnowsItsSequence) {
  for (const char* name : {"v2_0099_a.obj", "v2_0100_a.obj", "f9.ply", "f10.ply", "f11.ply", "one_4.obj", "one_9.obj",
                           "t1.fbx", "t2.fbx", "x1001.xyz", "x1002.xyz"})
    folder.write(name, "-");
  EXPECT_EQ(sequence_of(folder / "v2_0100_a.obj"), folder / "v2_%04d_a.obj");
  EXPECT_EQ(sequence_of(folder / "f11.ply"), folder / "f%d.ply");
  EXPECT_EQ(sequence_of(folder / "x1001.xyz"), folder / "x%04d.xyz");
  for (const char* name : {"one_4.obj", "t1.fbx", "plain.obj", "12345678901234.obj"})
    EXPECT_FALSE(sequence_of(folder / name));
}

}  // namespace
}  // namespace scumble::test
