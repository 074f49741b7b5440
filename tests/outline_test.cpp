#include <fmt/core.h>
#include <gmock/gmock.h>

#include "geometry/envelope.h"
#include "geometry/normals.h"
#include "io/open_file.h"
#include "support/files.h"
#include "support/pictures.h"
#include "support/rigs.h"

namespace scumble::test {
namespace {

constexpr std::array kOutlineMethods{".outline.envelope=hull", ".outline.envelope=copies", ".outline.envelope=none"};

// Of even weight, on clear film, and by that method alone.
Project outlined(Project project, std::string_view method) {
  project.style = one_layer(square()).style;
  return with(project, {".kind=outline", "output.transparent=true", "output.width=400", "output.height=400", method,
                        ".outline.width=0.8", ".ink.width=0.8", ".ink.pressure=0", ".outline.by_light=0",
                        ".outline.by_depth=0", method.ends_with("none") ? ".outline.steps=70" : ".outline.steps=0",
                        ".outline.creases=0", ".outline.materials=false", ".outline.colors=0"});
}

// Split at every edge, with a normal for each face. `is_flipped` says which triangles are wound the wrong way.
Soup hard_cube(const std::function<bool(size_t)>& is_flipped) {
  Soup soup;
  for (int face = 0; face < 6; ++face) {
    const size_t first = soup.positions.size();
    const double side = face < 3 ? 1 : -1;
    add_square(soup, {0, 0, side}, 1);
    for (glm::dvec3& p : std::span(soup.positions).subspan(first)) {
      const glm::dvec3 turned(side * p.x, p.y, p.z);
      p = {turned[face % 3], turned[(face + 1) % 3], turned[(face + 2) % 3]};
    }
  }
  for (size_t i = 0; i < soup.triangles.size(); ++i) {
    if (is_flipped(i)) std::swap(soup.triangles[i].corners[1], soup.triangles[i].corners[2]);
  }
  return soup;
}

// The share of the picture that is bare, and that water from its corner cannot reach past strong ink, even diagonally.
double enclosed(Image picture) {
  std::vector<glm::ivec2> wet{{0, 0}};
  while (!wet.empty()) {
    const glm::ivec2 place = glm::clamp(wet.back(), glm::ivec2(0), picture.size - 1);
    wet.pop_back();
    if (picture.at(place.x, place.y).a > 200) continue;
    picture.at(place.x, place.y).a = 255;
    for (int k = 0; k < 9; ++k) wet.push_back(place + glm::ivec2(k % 3, k / 3) - 1);
  }
  return 1 - cover(picture);
}

// In % of height, along a row from the middle of the picture to its left or right edge.
double weight_toward(const Image& picture, int side) {
  const glm::ivec2 middle = picture.size / 2;
  int ink = 0;
  for (int x = 0; x < middle.x; ++x) ink += picture.at(side < 0 ? x : picture.size.x - 1 - x, middle.y).a;
  return 100.0 * ink / 255 / picture.size.y;
}

class Outlines : public testing::Test {
 protected:
  static void SetUpTestSuite() { use_driver(); }
  Image drawn(const Project& project, int frame = 0) { return paint(renderer, shot_at({project}, frame)); }

  // That the line is closed, and that it is a line and no blot.
  void expect_closed(const Project& project, int frame = 0) {
    const double area = cover(paint(renderer, shot_at({.project = project, .view = View::kPlain}, frame)));
    EXPECT_NEAR(enclosed(drawn(project, frame)) / area, 0.97, 0.05);
  }
  Renderer renderer;
};

TEST(Envelope, StepsEachFaceOfACubeOutByOneHoweverItIsWound) {
  for (const size_t period : {1, 3, 100}) {
    const Mesh mesh = build_mesh(hard_cube([&](size_t i) { return (i + 1) % period == 0; }));
    const Envelope envelope = envelope_of(mesh);
    for (size_t i = 0; i < mesh.vertices.size(); ++i) {
      EXPECT_LT(glm::distance(envelope.vertices[i].outward, glm::sign(mesh.vertices[i].position)), 1e-4);
      EXPECT_EQ(mesh.vertices[envelope.vertices[i].leader].position, mesh.vertices[i].position);
      EXPECT_NEAR(envelope.vertices[i].girth, mesh.half_extent().x, 1e-4);
    }
    for (const glm::uvec3 t : envelope.triangles) {
      const std::array corners{mesh.vertices[t.x].position, mesh.vertices[t.y].position, mesh.vertices[t.z].position};
      EXPECT_GT(glm::dot(area_vector(corners), corners[0]), 0);
    }
  }
}

TEST_F(Outlines, CloseRoundAHardEdgedCubeFromAnySideHoweverItIsWound) {
  for (const size_t period : {100, 1, 3}) {
    const Project cube = project_of(hard_cube([&](size_t i) { return (i + 1) % period == 0; }));
    for (const char* method : kOutlineMethods) {
      for (const auto& [yaw, pitch] : {std::pair(0, 0), {35, 25}, {45, 0}, {2, -88}, {-160, 50}}) {
        SCOPED_TRACE(fmt::format("{} from {}, {} with period {}", method, yaw, pitch, period));
        expect_closed(
            with(outlined(cube, method), {fmt::format("camera.yaw={}", yaw), fmt::format("camera.pitch={}", pitch),
                                          yaw == 45 ? "camera.orthographic=true" : "camera.fov=40"}));
      }
    }
  }
}

TEST_F(Outlines, CloseRoundABendingModelAndAnOpenSheetFromBehind) {
  for (const char* method : kOutlineMethods) {
    SCOPED_TRACE(method);
    expect_closed(outlined(showing(project_of(sphere()), worm(12)), method), 20);
    for (const char* yaw : {"camera.yaw=20", "camera.yaw=125"})
      expect_closed(with(outlined(project_of(square()), method),
                         {yaw, ".outline.steps=70", ".ink.width=0.7", ".outline.width=0.4"}));
  }
}

TEST_F(Outlines, WeighWhatIsAskedAt720pAnd4KAndAtAnyZoom) {
  Soup ball;
  add_sphere(ball, {0, 0, 0}, 1, kWhite, 64);
  for (const char* method : kOutlineMethods) {
    const Project project = with(outlined(project_of(ball), method), {".ink.width=0.26", ".outline.width=0.26"});
    const auto weight = [&](int rows, const char* distance) {
      const Project sized =
          with(project, {fmt::format("output.width={}", rows), fmt::format("output.height={}", rows), distance});
      const double area = cover(paint(renderer, shot_at({.project = sized, .view = View::kPlain}, 0)));
      return 100 * cover(drawn(sized)) / (2 * std::sqrt(glm::pi<double>() * area));
    };
    const double small = weight(720, "camera.distance=4.5");
    EXPECT_NEAR(small, 0.26, 0.035) << method;
    EXPECT_NEAR(weight(2160, "camera.distance=4.5") / small, 1, 0.1) << method;
    EXPECT_NEAR(weight(720, "camera.distance=16") / small, 1, 0.1) << method;
  }
}

TEST_F(Outlines, FollowTheLightTheDepthAndTheBrush) {
  Soup pair;
  add_sphere(pair, {-1.2, 0, 1.2}, 1);
  add_sphere(pair, {1.4, 0, -1.2}, 1);
  for (const char* method : kOutlineMethods) {
    const Image lit =
        drawn(with(outlined(project_of(sphere()), method), {".outline.by_light=50", "light.direction=-1,0,0.3"}));
    EXPECT_GT(weight_toward(lit, 1), 1.8 * weight_toward(lit, -1)) << method;
    const Project apart = outlined(project_of(pair), method);
    const Image even = drawn(apart);
    const Image deep = drawn(with(apart, {".outline.by_depth=80"}));
    EXPECT_NEAR(weight_toward(even, -1) / weight_toward(even, 1), 1, 0.15) << method;
    EXPECT_GT(weight_toward(deep, -1), 1.5 * weight_toward(deep, 1)) << method;
  }
  const Project solid =
      with(outlined(project_of(sphere()), kOutlineMethods[0]), {".outline.width=1.5", ".brush=sumi", ".length=14"});
  EXPECT_THAT(cover(drawn(with(solid, {".outline.broken=100"}))) / cover(drawn(solid)),
              testing::AllOf(testing::Gt(0.4), testing::Lt(0.9)));
}

// In each model, one kind of border runs down the middle of the picture.
TEST_F(Outlines, FindEachKindOfBorderOnlyWhenAsked) {
  const TempFolder folder;
  folder.write("two.mtl", "newmtl a\nKd 1 1 1\nnewmtl b\nKd 1 1 1\n");
  const auto halves = [&](double fold, double step, const char* color, const char* material) {
    return open_file(
        folder.write("halves.obj",
                     fmt::format("mtllib two.mtl\nv -1 -1 {0} 1 1 1\nv 0 -1 0 1 1 1\nv 0 1 0 1 1 1\nv -1 1 {0} 1 1 1\n"
                                 "v {4} -1 {1} {2}\nv 1 -1 {5} {2}\nv 1 1 {5} {2}\nv {4} 1 {1} {2}\nusemtl a\nf 1 2 3 "
                                 "4\nusemtl {3}\nf 5 6 7 8\n",
                                 fold, step, color, material, step / 2, fold + step)),
        {});
  };
  const std::vector<std::pair<std::string_view, Project>> kinds{
      {".outline.creases=50", halves(-0.7, 0, "1 1 1", "a")},
      {".outline.steps=70", halves(0, -0.3, "1 1 1", "a")},
      {".outline.colors=50", halves(0, 0, "1 0 0", "a")},
      {".outline.materials=true", halves(0, 0, "1 1 1", "b")}};
  for (const auto& [own, model] : kinds) {
    for (const auto& [setting, other] : kinds) {
      const Image picture =
          drawn(with(outlined(model, kOutlineMethods[2]),
                     {".outline.steps=0", setting, "camera.yaw=0", "camera.pitch=0", "camera.distance=1.5"}));
      EXPECT_NEAR(weight_toward(picture, -1) + weight_toward(picture, 1), setting == own ? 0.72 : 0, 0.12)
          << own << setting;
    }
  }
}

TEST_F(Outlines, DoNotTakeASkinWithAPinholeForFoliage) {
  const auto lines = [&](uint8_t pinhole) {
    Image skin({64, 64}, kWhite);
    skin.at(20, 20).a = pinhole;
    const Material material{
        .color = glm::vec3(1), .texture = std::make_shared<const Image>(skin), .is_cutout = pinhole == 0};
    return cover(drawn(with(outlined(project_of(hard_cube([](size_t) { return false; }), material), kOutlineMethods[2]),
                            {".outline.creases=50", "camera.yaw=35", "camera.pitch=25"})));
  };
  EXPECT_GE(lines(0), lines(255));
}

TEST_F(Outlines, HaveNoStairSteps) {
  for (const char* method : kOutlineMethods) {
    for (const char* roll : {"camera.roll=3", "camera.roll=7", "camera.roll=20"}) {
      const Image picture =
          drawn(with(outlined(project_of(hard_cube([](size_t) { return false; })), method), {roll, ".ink.width=0.45"}));
      const auto top_at = [&](int x) {
        glm::dvec2 sums(0);
        for (int y = 0; y < 200; ++y) sums += glm::dvec2(y, 1) * static_cast<double>(picture.at(x, y).a);
        return sums.x / sums.y;
      };
      const double slope = (top_at(240) - top_at(160)) / 80;
      for (int x = 160; x < 240; ++x) EXPECT_NEAR(top_at(x + 1) - top_at(x), slope, 0.2) << method << roll;
    }
  }
}

TEST_F(Outlines, KeepToTheirObjectsAndBehindOthers) {
  for (const char* method : kOutlineMethods) {
    Project project = with(outlined(project_of(sphere()), method), {"camera.distance=9"});
    const Image alone = drawn(project);
    project.subjects.push_back({.model = project_of(sphere()).subjects[0].model, .name = "other"});
    project = with(project, {"models.other.position=0.9,0,-2"});
    EXPECT_NEAR(cover(drawn(with(project, {".except=other"}))) / cover(alone), 1, 0.02) << method;
    const Image other = drawn(with(project, {".only=other"}));
    EXPECT_EQ(weight_toward(other, -1), 0) << method;
    EXPECT_NEAR(weight_toward(other, 1), 0.8, 0.12) << method;
  }
}

}  // namespace
}  // namespace scumble::test
