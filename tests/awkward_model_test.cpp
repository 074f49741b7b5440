// Models as exporters and people leave them.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <regex>

#include "core/random.h"
#include "geometry/normals.h"
#include "io/files.h"
#include "io/model_file.h"
#include "io/open_file.h"
#include "support/files.h"
#include "support/pictures.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

using testing::AllOf, testing::ElementsAre, testing::HasSubstr, testing::IsEmpty;

class AwkwardModel : public testing::Test {
 protected:
  static constexpr std::string_view kCard = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n";

  AwkwardModel() { folder.write("art/skin.png", Image({2, 2}, kRed)); }

  // A card with that material, and a white one.
  Model with_material(const std::string& lines, std::string_view card = kCard) const {
    folder.write("art/model.mtl", "newmtl white\nKd 1 1 1\nnewmtl odd\n" + lines);
    return read(fmt::format("mtllib model.mtl\nusemtl odd\n{}usemtl white\nv 0 0 1\nf 1 2 -1\n", card));
  }
  Model read(const std::string& text) const { return read_model(folder.write("art/model.obj", text)); }
  static glm::ivec3 color_of(const Model& model) {
    return glm::round(255.0F * color_at(model, 0, {0.2F, 0.2F}, glm::vec3(0.2F)));
  }

  // The least that any normal of a ball agrees with the true one. They may all point in.
  static float worst_normal(const Soup& ball) {
    const Mesh mesh = build_mesh(ball);
    const Vertex& one = mesh.vertices[mesh.triangles[mesh.triangles.size() / 2].x];
    const float side = glm::sign(glm::dot(one.normal, one.position));
    float worst = 1;
    for (size_t i = 0; i < mesh.triangles.size(); ++i) {
      if (mesh.areas[i] < 1e-9F) continue;
      for (int k = 0; k < 3; ++k) {
        const Vertex& vertex = mesh.vertices[mesh.triangles[i][k]];
        worst = std::min(worst, side * glm::dot(vertex.normal, glm::normalize(vertex.position)));
      }
    }
    return worst;
  }

  TempFolder folder;
};

TEST_F(AwkwardModel, OddMaterialValuesGiveTheColourThatWasMeant) {
  const glm::ivec3 bare(51);
  const glm::ivec3 red(255, 0, 0);
  const std::vector<std::pair<std::string, glm::ivec3>> cases{
      {"Kd 200 80 40", {200, 80, 40}},
      {"Kd 0.6", glm::ivec3(153)},
      {"kd 2, 0, 0", red},
      {"Kd 1 0 0\nd 0\nTr 1\nillum 0", red},
      {"Kd 0 0 0\nKe 1 0 0", red},
      {"Kd 0 0 0\nKa 1 1 1\nKs 1 0 0", red},
      {"Kd 0 0 0\nKa 1 1 1\nKs 0.5 0.5 0.5", glm::ivec3(0)},
      {"Kd nan nan nan", bare},
      {"Kd spectral ink.rfl", bare},
      {"Kd 0 0 0\nmap_Kd gone.png", bare},
      {"map_kd skin.png", red},
      {"map_Ka skin.png", red},
      {"Kd 0 0 1\nmap_Ka skin.png", {0, 0, 255}},
      {"map_Kd -s 1 skin.png", red},
      {"map_Kd -bm 1 -clamp on -new \"skin.png\" -o 1 1 # mine", red}};
  for (const auto& [lines, color] : cases) EXPECT_EQ(color_of(with_material(lines)), color) << lines;
  EXPECT_EQ(with_material("map_Kd -s 0 0 0 skin.png").materials[1].uv_scale, glm::vec2(1));
}

TEST_F(AwkwardModel, NothingIsAllBlackByMistake) {
  folder.write("art/black.mtl", "newmtl default\nKd 0 0 0\n");
  const Model black = read(fmt::format("mtllib black.mtl\n{}", kCard));
  EXPECT_EQ(color_of(black), glm::ivec3(51));
  EXPECT_THAT(black.warnings, ElementsAre(HasSubstr("pure black")));
  EXPECT_EQ(color_of(read("v 0 0 0 0 0 0\nv 1 0 0 0 0 0\nv 0 1 0 0 0 0\nf 1 2 3\n")), glm::ivec3(51));
  Image spots({2, 1}, kRed);
  spots.at(0, 0) = Pixel(0, 0, 0, 255);
  folder.write("art/spots.png", spots);
  EXPECT_THAT(with_material("map_Kd spots.png", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n").warnings,
              ElementsAre(HasSubstr("no UVs")));
}

TEST_F(AwkwardModel, ATextureComesBeforeVertexColoursAndKeepsItsColoursWhateverItsAlphaHolds) {
  const std::string tinted = std::regex_replace(std::string(kCard), std::regex("(v . . .)"), "$1 0.4 0.4 0.4");
  EXPECT_EQ(color_of(with_material("map_Kd skin.png", tinted)), glm::ivec3(255, 0, 0));
  for (const int alpha : {0, 90}) {
    folder.write("art/gloss.png", Image({2, 2}, {255, 0, 0, alpha}));
    EXPECT_EQ(color_of(with_material("map_Kd gloss.png")), glm::ivec3(255, 0, 0)) << alpha;
  }
}

TEST_F(AwkwardModel, ATexturesOutlineCutsCardsButNoHolesInASkin) {
  Image leaf({2, 1}, kRed);
  leaf.at(1, 0).a = 0;
  folder.write("art/leaf.png", leaf);
  EXPECT_TRUE(with_material("map_Kd leaf.png").materials[1].is_cutout);
  const std::string box = "vt 0.1 0.5\n" + std::regex_replace(std::string(kCubeObj), std::regex("f (.)"), "f $1/1");
  const Material skin = with_material("map_Kd leaf.png", box).materials[1];
  EXPECT_TRUE(skin.texture && !skin.is_cutout);
}

TEST_F(AwkwardModel, TexturesAreFoundWhereTheyWereMovedAndAsOtherSystemsSpellThem) {
  const std::vector<std::pair<std::string, std::string>> cases{{R"(D:\work\a.png)", "art/Maps/a.png"},
                                                               {"b.png", "art/my pictures/B.PNG"},
                                                               {"c.png", "art/textures/2k/c.png"},
                                                               {"/home/me/d.png", "textures/d.png"},
                                                               {"Ärmel.png", "art/ärmel.png"},
                                                               {"caf\u00e9.png", "art/cafe\u0301.png"},
                                                               {"e.dds", "art/e.png"},
                                                               {"./tex/Cube.001 #2.png", "art/tex/Cube.001 #2.png"},
                                                               {"old - 50% 木 #2.png", "art/old - 50% 木 #2.png"}};
  for (const auto& [named, place] : cases) {
    folder.write(place, read_file(folder / "art/skin.png"));
    EXPECT_EQ(color_of(with_material("map_Kd " + named)), glm::ivec3(255, 0, 0)) << named;
  }
  EXPECT_THAT(with_material("map_Kd e.dds").warnings, ElementsAre(HasSubstr("e.png stands in")));
}

TEST_F(AwkwardModel, AnotherModelsTextureIsNeverTaken) {
  for (const char* place :
       {"art/chair/wood.png", "art/one/hide.png", "art/two/hide.png", "elsewhere/fur.png", "art/maps/oak/color.png"})
    folder.write(place, Image({2, 2}, kBlue));
  folder.write("art/chair/chair.obj", kCard);
  for (const std::string name : {"wood.png", "hide.png", "fur.png", "maps/iron/color.png"})
    EXPECT_THAT(with_material("map_Kd " + name).warnings, ElementsAre(AllOf(HasSubstr(name), HasSubstr("relink"))));
  EXPECT_THAT(with_material("map_Kd caf\xe9.png").warnings,
              ElementsAre(AllOf(HasSubstr("caf%E9"), HasSubstr("UTF-8"))));
}

TEST_F(AwkwardModel, APictureIsHeldOnceHoweverOftenItIsNamed) {
  folder.write("art/mask.png", Image({2, 2}, kWhite));
  folder.write("art/two.mtl",
               "newmtl a\nmap_Kd skin.png\nmap_d mask.png\nnewmtl b\nmap_Kd ./skin.png\nmap_d ../art/mask.png");
  const Model model = read(fmt::format("mtllib two.mtl\nusemtl a\n{}usemtl b\nf 1/1 2/2 3/3\n", kCard));
  EXPECT_TRUE(model.materials[1].is_cutout);
  EXPECT_EQ(model.materials[1].texture, model.materials[2].texture);
}

TEST_F(AwkwardModel, UselessNormalsAndMixedWindingStillGiveASmoothBall) {
  Random random(1);
  const auto coin = [&] { return random.unit() < 0.5F; };
  const std::vector<std::function<glm::vec3(glm::vec3)>> spoilers{
      [](glm::vec3) { return glm::vec3(0, 1, 0); }, [](glm::vec3 n) { return glm::vec3(n.x, -n.z, n.y); },
      [&](glm::vec3) { return unit_or_zero(glm::vec3(random.unit(), random.unit(), random.unit()) - 0.5F); },
      [&](glm::vec3 n) { return coin() ? n : -n; }};
  for (const auto& spoiled : spoilers) {
    Soup ball = sphere();
    for (SoupTriangle& triangle : ball.triangles) {
      for (SoupCorner& corner : triangle.corners)
        corner.normal = spoiled(glm::normalize(ball.positions[corner.position]));
    }
    EXPECT_GT(worst_normal(ball), 0.99F);
  }
  Soup mixed = sphere();
  for (SoupTriangle& triangle : mixed.triangles) {
    if (coin()) std::swap(triangle.corners[1], triangle.corners[2]);
  }
  EXPECT_GT(worst_normal(mixed), 0.99F);
  for (SoupTriangle& triangle : mixed.triangles) {
    const auto place = [&](int k) -> glm::vec3 { return mixed.positions[triangle.corners[k].position]; };
    const float side = glm::sign(glm::dot(area_vector({place(0), place(1), place(2)}), place(0)));
    for (int k = 0; k < 3; ++k) triangle.corners[k].normal = side * unit_or_zero(place(k));
  }
  EXPECT_GT(worst_normal(mixed), 0.99F) << "with normals that follow the winding";
  const Image clean = paint(project_of(sphere()), View::kPlain);
  EXPECT_LT(difference(paint(project_of(mixed), View::kPlain), clean).mean, 0.2);
}

TEST_F(AwkwardModel, AStylePaintsTheSamePictureAtAnyScale) {
  const auto picture_at = [](double scale) {
    Soup balls = two_balls();
    for (glm::dvec3& position : balls.positions) position *= scale;
    return paint(in_style(project_of(balls), "oil"));
  };
  EXPECT_TRUE(picture_at(0x1p-20) == picture_at(0x1p20));
}

TEST_F(AwkwardModel, ACollapsedFaceFarAwayDoesNotSpoilTheFraming) {
  EXPECT_EQ(read(fmt::format("{}v 900 0 0\nf 1 -1 -1\n", kCard)).mesh.file_max, glm::dvec3(1, 1, 0));
}

TEST_F(AwkwardModel, ItIsSetUprightOnlyWhereItsPlaceShowsThatZIsUp) {
  const auto up_of = [&](glm::dvec3 low, glm::dvec3 high) {
    const std::string text = fmt::format("v {0} {1} {2}\nv {3} {1} {2}\nv {3} {4} {5}\nf 1 2 3\n", low.x, low.y, low.z,
                                         high.x, high.y, high.z);
    return open_file(folder.write("a.obj", text), {}).camera.up;
  };
  EXPECT_EQ(up_of({-1, -1, 0}, {1, 1, 3}), UpAxis::kZ);
  EXPECT_EQ(up_of({84000, 447000, -1}, {84500, 447300, 14}), UpAxis::kZ);
  EXPECT_EQ(up_of({-1, 0, -1}, {1, 3, 1}), UpAxis::kY);
  EXPECT_EQ(up_of({0, 0, 0}, {1, 1, 1}), UpAxis::kY);
  EXPECT_EQ(up_of({-1, -1, 0}, {1, 1, 0.1}), UpAxis::kY);
  EXPECT_EQ(up_of({-0.5, -0.8, 0}, {0.5, 0.8, 0.4}), UpAxis::kY);
  up_of({-1, -1, 0}, {1, 1, 3});
  ASSERT_EQ(run_scumble(folder, "new a.obj -o a.scumble --eye 0,0,9").status, 0);
  EXPECT_EQ(open_file(folder / "a.scumble", {}).camera.up, UpAxis::kY);
}

TEST_F(AwkwardModel, NamesInAnotherEncodingCanBeSavedAndALocaleChangesNothing) {
  folder.write("é 木/a.obj", "o K\xf6rper\nv 0.5 0 0\nv 1.5 0 0\nv 0 1.5 0\nf 1 2 3\n");
  const std::string german = "LC_ALL=de_DE.UTF-8 LANG=de_DE.UTF-8";
  const Outcome facts = run_scumble(folder, "info 'é 木/a.obj'", german);
  EXPECT_THAT(facts.out, AllOf(HasSubstr("K%F6rper"), HasSubstr("1.5")));
  EXPECT_EQ(facts.out, run_scumble(folder, "info 'é 木/a.obj'", "LC_ALL=C").out);
  const Outcome saved = run_scumble(folder, "new 'é 木/a.obj' -o a.scumble --set layers.paint.only=K%F6rper", german);
  EXPECT_EQ(saved.status, 0);
  EXPECT_THAT(saved.err, IsEmpty());
}

}  // namespace
}  // namespace scumble::test
