#include <gmock/gmock.h>

#include <cmath>
#include <regex>

#include "geometry/normals.h"
#include "io/obj_file.h"
#include "support/files.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

using testing::AllOf, testing::ElementsAre, testing::HasSubstr, testing::IsEmpty;

const std::string kTriangleObj = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n";

class Obj : public testing::Test {
 protected:
  Model read(std::string_view text) const { return read_obj(folder.write("model.obj", text)); }
  static double file_area(const Model& model) { return model.mesh.area * std::pow(model.mesh.file_radius, 2); }
  static const Material& first_material(const Model& model) { return model.materials[model.mesh.parts[0].material]; }
  TempFolder folder;
};

TEST_F(Obj, ACubeWithoutNormalsGetsHardEdges) {
  const Mesh mesh = read(kCubeObj).mesh;
  ASSERT_EQ(mesh.triangles.size(), 12);
  for (size_t t = 0; t < 12; ++t) {
    for (int k = 0; k < 3; ++k)
      EXPECT_NEAR(glm::dot(mesh.vertices[mesh.triangles[t][k]].normal, unit_or_zero(area_vector(mesh.corners(t)))), 1,
                  1e-6);
  }
}

TEST_F(Obj, ASphereWithoutNormalsIsSmoothAcrossItsSeam) {
  const Mesh mesh = read(obj_text(sphere())).mesh;
  for (size_t t = 0; t < mesh.triangles.size(); ++t) {
    const Vertex& vertex = mesh.vertices[mesh.triangles[t].x];
    if (glm::length(area_vector(mesh.corners(t))) > 0) {
      ASSERT_GT(glm::dot(vertex.normal, glm::normalize(vertex.position)), 0.9995);
    }
  }
}

TEST_F(Obj, NormalsInTheFileAreKeptUnlessUseless) {
  const Mesh mesh = read("v 0 0 0\nv 1 0 0\nv 0 1 0\nvn 0 3 4\nvn 0 0 0\nvn nan nan nan\nf 1//1 2//2 3//3\n").mesh;
  EXPECT_NEAR(mesh.vertices[0].normal.y, 0.6, 1e-6);
  EXPECT_EQ(mesh.vertices[1].normal, glm::vec3(0, 0, 1));
  EXPECT_EQ(mesh.vertices[2].normal, glm::vec3(0, 0, 1));
}

TEST_F(Obj, ScaleOffsetAndStrayPointsDoNotChangeTheMesh) {
  const Mesh plain = read("v 0 0 0\nv 3 0 0\nv 0 1 2\nf 1 2 3\n").mesh;
  for (const char* text :
       {"v 447000.01 0 0\nv 447000.04 0 0\nv 447000.01 0.01 0.02\nf 1 2 3\n",
        "v 0 0 0\nv 3e-30 0 0\nv 0 1e-30 2e-30\nf 1 2 3\n", "v 0 0 0\nv 3e40 0 0\nv 0 1e40 2e40\nf 1 2 3\n",
        "v 0 0 0\nv 3 0 0\nv 0 1 2\nv 900 0 0\nf 1 2 3\n"}) {
    const Mesh mesh = read(text).mesh;
    for (int k = 0; k < 3; ++k)
      EXPECT_LT(glm::distance(mesh.vertices[k].position, plain.vertices[k].position), 1e-6) << text;
  }
}

TEST_F(Obj, ConcaveAndHugeFacesKeepTheirArea) {
  const std::string dart = "v 0 0 0\nv 1 10 0\nv 0 9 0\nv -1 10 0\n";
  for (const char* face : {"f 1 2 3 4", "f 2 3 4 1", "f 3 4 1 2", "f 4 3 2 1"})
    EXPECT_NEAR(file_area(read(dart + face)), 9, 1e-4) << face;

  const std::string ell = "v 0 0 0\nv 4 0 0\nv 4 1 0\nv 1 1 0\nv 1 4 0\nv 0 4 0\n";
  for (const char* face : {"f 1 2 3 4 4 5 6", "f 4 5 6 1 2 3 4", "f 6 1 2 3 4 4 4 5", "f 2 2 3 4 4 5 6 1"})
    EXPECT_NEAR(file_area(read(ell + face)), 7, 1e-4) << face;

  std::string comb;  // 150 teeth on a bar
  std::string face = "f 1 2";
  for (int i = 0; i <= 300; ++i) {
    comb += "v " + std::to_string(300 - i) + (i % 2 == 0 ? " 1 0\n" : " 5 0\n");
    face += " " + std::to_string(i + 3);
  }
  EXPECT_NEAR(file_area(read("v 0 0 0\nv 300 0 0\n" + comb + face)), 300 + 150 * 4, 0.01);
}

TEST_F(Obj, TheWaysPeopleSaveFilesGiveTheSameMesh) {
  const std::string clean = "v 0.5 0 0\nv 1.5 0 0\nv 0 1.5 0\nv 2 2 2\nf 1 2 3\nf 2 4 3\n";
  const auto changed = [&](const char* from, const char* to) {
    return std::regex_replace(clean, std::regex(from), to);
  };
  for (const std::string& text :
       {"\xef\xbb\xbf" + clean, changed("\n", "\r\n"), changed("\n", "\r"), changed(" ", "\t "), changed("\\.", ","),
        changed("\n", " # note\n"), changed("f 2 4", "f 2 \\\r\n4"), changed("f 1 2 3", "f -4 -3 -2"),
        changed("f 1 2 3", "f 1// 2// 3//"), clean + '\0', clean.substr(0, clean.size() - 1)}) {
    EXPECT_DOUBLE_EQ(file_area(read(text)), file_area(read(clean))) << text;
  }
}

TEST_F(Obj, VertexColoursAreReadInEachForm) {
  for (const char* text :
       {"v 0 0 0 1 0 0.2\nv 1 0 0 0 1 0\nv 0 1 0 0 0 1\n", "v 0 0 0 255 0 51\nv 1 0 0 0 255 0\nv 0 1 0 0 0 255\n",
        "v 0 0 0\nv 1 0 0\nv 0 1 0\n#MRGB ffff0033ff00ff00ff0000ff\n"}) {
    const Model model = read(text + std::string("f 1 2 3\n"));
    EXPECT_EQ(model.mesh.vertices[0].color, Pixel(255, 0, 51, 255)) << text;
    EXPECT_EQ(model.mesh.vertices[2].color, kBlue) << text;
    EXPECT_EQ(first_material(model).color, glm::vec3(1));
  }
}

TEST_F(Obj, VertexColoursReplaceOnlyTheMaterialsThatTheyLieOn) {
  folder.write("model.mtl", "newmtl red\nKd 1 0 0\nnewmtl scan\nKd 0.5 0.5 0.5\n");
  const Model model = read("mtllib model.mtl\nusemtl red\n" + kTriangleObj + "usemtl scan\nv 0 0 1 0 1 0\nf 1 2 4\n");
  EXPECT_EQ(model.materials[model.mesh.parts[0].material].color, glm::vec3(1, 0, 0));
  EXPECT_EQ(model.materials[model.mesh.parts[1].material].color, glm::vec3(1));
}

TEST_F(Obj, MaterialsMayHaveSpacesInTheirNames) {
  folder.write("my paints.mtl", "newmtl dark red\nKd 0,5 0 0\nnewmtl dark blue\nKd 0 0 0.5\nnewmtl bare\n");
  const Model model = read("mtllib my paints.mtl\nusemtl dark blue\n" + kTriangleObj +
                           "usemtl dark red\nf 1 2 3\nusemtl bare\nf 1 2 3\nusemtl dark blue\nf 1 2 3\n");
  ASSERT_EQ(model.mesh.parts.size(), 3);
  EXPECT_EQ(model.mesh.parts[0].triangle_count, 2);
  EXPECT_EQ(model.materials[model.mesh.parts[0].material].color, glm::vec3(0, 0, 0.5));
  EXPECT_EQ(model.materials[model.mesh.parts[1].material].color, glm::vec3(0.5, 0, 0));
  EXPECT_FALSE(model.materials[model.mesh.parts[2].material].color);
  EXPECT_THAT(model.warnings, IsEmpty());
}

TEST_F(Obj, AnOpacityMapCutsTheSurfaceOut) {
  Image leaf({2, 1}, kRed);
  Image mask({4, 1}, kWhite);
  folder.write("solid.png", leaf);
  leaf.at(1, 0).a = 0;
  std::fill_n(&mask.at(2, 0), 2, Pixel(0, 0, 0, 255));
  folder.write("leaf.png", leaf);
  folder.write("mask.png", mask);
  const auto material = [&](const std::string& lines) {
    folder.write("model.mtl", "newmtl skin\n" + lines);
    return first_material(read("mtllib model.mtl\nusemtl skin\n" + kTriangleObj));
  };
  for (const char* lines : {"map_Kd leaf.png\nmap_d leaf.png", "map_Kd solid.png\nmap_d mask.png"}) {
    const Material cut = material(lines);
    EXPECT_TRUE(cut.is_cutout && cut.texture->pixels.front() == kRed && cut.texture->pixels.back().a == 0) << lines;
  }
  EXPECT_FALSE(material("map_Kd leaf.png").is_cutout);
  EXPECT_FALSE(material("map_Kd solid.png\nmap_d solid.png").is_cutout);
}

TEST_F(Obj, TexturesAreFoundAsOtherComputersNameThem) {
  folder.write("maps/old skin.png", Image({2, 2}, kRed));
  for (const std::string name : {"maps/old skin.png", "Maps\\Old Skin.PNG", R"(C:\Users\me\maps\old skin.png)",
                                 "-s 2 3 maps/old skin.png", "\"maps/old skin.png\""}) {
    folder.write("model.mtl", "newmtl skin\r\nKd 0 0 0\r\nmap_Kd " + name + "\r\n");
    const Model model = read("mtllib model.mtl\nusemtl skin\n" + kTriangleObj);
    ASSERT_TRUE(first_material(model).texture) << name;
    EXPECT_EQ(first_material(model).texture->at(0, 0), kRed);
    EXPECT_EQ(first_material(model).color, glm::vec3(1));
    EXPECT_EQ(first_material(model).uv_scale, name[0] == '-' ? glm::vec2(2, 3) : glm::vec2(1));
  }
}

TEST_F(Obj, WhatIsMissingBesideTheModelIsAWarning) {
  EXPECT_THAT(read("mtllib gone.mtl\nusemtl a\n" + kTriangleObj).warnings, ElementsAre(HasSubstr("gone.mtl")));
  folder.write("a.mtl", "newmtl a\nmap_Kd gone.png\nnewmtl b\nmap_Kd bad.png\n");
  folder.write("bad.png", "not a picture");
  EXPECT_THAT(read("mtllib a.mtl\nusemtl a\n" + kTriangleObj + "usemtl b\nf 1 2 3\nusemtl c\nf 1 2 3\n").warnings,
              ElementsAre(HasSubstr("gone.png"), HasSubstr("bad.png"), HasSubstr("\"c\"")));
}

TEST_F(Obj, ABrokenFileIsRefusedWithItsCause) {
  const std::string points = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "empty"},
      {"just some words\n", "no faces"},
      {points + "l 1 2\n", "no faces"},
      {points + "f 1 1 2\n", "no area"},
      {"v 1 1 1\nf 1 1 1\n", "no area"},
      {points + "f 1 2 4\n", "line 4: the face uses a vertex"},
      {points + "f 1 2 -9\n", "line 4: the face uses a vertex"},
      {points + "f 1 2 0\n", "line 4: an index is zero"},
      {points + "f 1 2 3\nf 1 2", "line 5: the last face is incomplete"},
      {"v 0 nan 0\n" + points + "f 1 2 3\n", "line 1: \"nan\""},
      {points + "v 1 2", "line 4: a coordinate is missing"},
      {std::string("glTF\0\0\0\2", 8), "binary"},
      {"\xff\xfev", "UTF-16"}};
  for (const auto& bad : cases)
    EXPECT_THAT(failure_of([&] { read(bad.first); }), AllOf(HasSubstr("model.obj"), HasSubstr(bad.second)));
}

}  // namespace
}  // namespace scumble::test
