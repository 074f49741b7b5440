// Barycentric shading and lights, against their formulas.
#include <gtest/gtest.h>

#include "io/project_images.h"
#include "project/paintings.h"
#include "support/reliefs.h"

namespace scumble::test {
namespace {

constexpr int kBallSide = 96;

class Relit : public testing::Test, public Easeled {
 protected:
  // The largest error in levels, away from the ball's rim. `expected` gives a colour from 0 to 1 for a normal.
  template <class Expected>
  static float error_on_ball(const Image& picture, const Expected& expected) {
    float largest = 0;
    for (int y = 0; y < kBallSide; ++y) {
      for (int x = 0; x < kBallSide; ++x) {
        const glm::vec3 normal = ball_normal(x, y, kBallSide);
        const glm::vec3 apart = glm::abs(glm::vec3(picture.at(x, y)) - 255.0F * glm::vec3(expected(normal)));
        if (normal.z > 0.2F) largest = std::max(largest, glm::compMax(apart));
      }
    }
    return largest;
  }

  static float half_lambert(glm::vec3 normal) {
    return 0.5F + 0.5F * glm::dot(normal, glm::normalize(Light{}.direction));
  }

  Project ball = relief_of(held(ball_normals(kBallSide)));
};

TEST_F(Relit, FullLightAndFullShadowGiveBackTheArtistsOwnPixels) {
  const glm::ivec2 size(61, 37);
  Project project = relief_of(held(Image({5, 9}, encoded({0, 0, 1}))));
  for (const auto& [basis, count] : {std::pair("linear", 2), {"cubic", 4}, {"stepped", 7}, {"bilinear", 4}}) {
    project.paintings.clear();
    for (int k = 0; k < count; ++k) project.paintings.push_back(held(speckled(size, k)));
    size_output_to_relief(project);
    project = with(project, {std::string("relight.basis=") + basis});
    EXPECT_TRUE(shown(project, {"light.direction=0,0,-1"}) == speckled(size, 0)) << basis;
    EXPECT_TRUE(shown(project, {"light.direction=0,0,1", "relight.time=100"}) == speckled(size, count - 1)) << basis;
  }
  EXPECT_TRUE(shown(project, {"light.direction=0,0,1"}) == speckled(size, 1));
  EXPECT_TRUE(shown(project, {"light.direction=0,0,-1", "relight.time=100"}) == speckled(size, 2));

  project.relief = {.height = depth_map({40, 40}, [](int, int) { return 7.0F; })};
  EXPECT_TRUE(shown(project, {"light.direction=0,0,1"}) == speckled(size, 1));
  EXPECT_TRUE(shown(project, {"light.direction=1,0,-0.2"}) == speckled(size, 0));
}

TEST_F(Relit, EachBasisSumsToOneAndHasItsOwnWeights) {
  constexpr Pixel kColor{201, 90, 33, 255};
  for (const auto& [basis, count] : {std::pair(Basis::kLinear, 2),
                                     {Basis::kCubic, 4},
                                     {Basis::kStepped, 3},
                                     {Basis::kStepped, 40},
                                     {Basis::kBilinear, 4}}) {
    ball.relight = {.basis = basis, .time = 30, .band_softness = 40};
    ball.paintings.assign(count, plain_painting(kColor));
    EXPECT_LE(
        error_on_ball(shown(ball, {"light.color=#ffc060"}), [&](glm::vec3) { return glm::vec3(kColor) / 255.0F; }),
        0.01)
        << count;
  }

  // Each channel is white in one painting, and so shows that one's weight.
  ball.paintings = {plain_painting(kRed), plain_painting({0, 255, 0, 255}), plain_painting(kBlue),
                    plain_painting(kBlack)};
  ball.relight = {};
  EXPECT_LT(error_on_ball(shown(ball),
                          [](glm::vec3 normal) {
                            const float t = half_lambert(normal);
                            return glm::vec3((1 - t) * (1 - t) * (1 - t), 3 * t * (1 - t) * (1 - t),
                                             3 * t * t * (1 - t));
                          }),
            2.5);
  EXPECT_LT(error_on_ball(shown(ball, {"relight.basis=bilinear", "relight.time=30"}),
                          [](glm::vec3 normal) {
                            const float t = half_lambert(normal);
                            return glm::vec3(0.7F * (1 - t), 0.7F * t, 0.3F * (1 - t));
                          }),
            1.5);
  const Image bands = shown(ball, {"relight.basis=stepped"});
  for (int x = 8; x < kBallSide - 8; ++x) {
    const float place = 4 * half_lambert(ball_normal(x, kBallSide / 2, kBallSide));
    if (std::abs(place - std::round(place)) < 0.15F) continue;
    EXPECT_EQ(bands.at(x, kBallSide / 2), ball.paintings.at(static_cast<size_t>(place)).image->at(0, 0)) << x;
  }
}

TEST_F(Relit, LightHasBothFormsAndThreeChannels) {
  const glm::vec3 key = glm::normalize(Light{}.direction);
  EXPECT_LT(error_on_ball(shown(ball), half_lambert), 1.5);
  EXPECT_LT(error_on_ball(shown(ball, {"relight.falloff=clamped"}),
                          [&](glm::vec3 n) { return std::max(glm::dot(n, key), 0.0F); }),
            2);
  EXPECT_LT(error_on_ball(shown(ball, {"relief.flip_green=true"}),
                          [](glm::vec3 n) { return half_lambert({n.x, -n.y, n.z}); }),
            1.5);
  EXPECT_LT(error_on_ball(shown(ball, {"relief.scale=2"}),
                          [](glm::vec3 n) { return half_lambert(glm::normalize(n * glm::vec3(2, 2, 1))); }),
            2);
  EXPECT_LT(error_on_ball(shown(ball, {"relight.range=50,75"}),
                          [](glm::vec3 n) { return std::clamp(4 * half_lambert(n) - 2, 0.0F, 1.0F); }),
            4);
  const Image colored =
      shown(ball, {"light.color=#ff8000", "light3.strength=80", "light3.color=#00ffff", "light3.direction=1,0,0"});
  EXPECT_LT(error_on_ball(colored,
                          [](glm::vec3 n) {
                            return glm::min(
                                half_lambert(n) * glm::vec3(1, 0.502F, 0) + 0.4F * (1 + n.x) * glm::vec3(0, 1, 1),
                                1.0F);
                          }),
            2);
  EXPECT_EQ(shown(ball, {"output.transparent=true"}).at(1, 1).a, 0);
}

TEST_F(Relit, TheTurntableCarriesTheLightAndTheViewOnlyPansAndZooms) {
  const Image quarter = shown(ball, {"light.direction=0,1,1", "output.frames=8"}, 2);
  EXPECT_LE(difference(quarter, shown(ball, {"light.direction=1,0,1"})).largest, 1);
  EXPECT_TRUE(shown(ball, {"camera.yaw=70", "camera.up=z", "camera.fov=90", "spin.pitch=40", "output.turntable=0"},
                    9) == shown(ball));

  Project flat = relief_of(held(Image({64, 64}, encoded({0, 0, 1}))));
  flat.paintings = {held(speckled({64, 64}, 1)), held(speckled({64, 64}, 1))};
  Project close = with(flat, {"output.width=32", "output.height=32"});
  close.camera.distance = relief_camera(flat).distance / 2;
  close.camera.pivot = {relief_extent(flat) / 4.0F, 0};
  EXPECT_LE(difference(shown(close).at(5, 9), speckled({64, 64}, 1).at(37, 9)), 1);
  EXPECT_LE(difference(shown(flat, {"output.height=32"}).at(5, 9), speckled({64, 64}, 1).at(5, 25)), 1);
  const Image whole = shown(flat, {"output.width=128", "relief.framing=whole", "output.transparent=true"});
  EXPECT_NEAR(cover(whole), 0.5, 0.001);
}

TEST_F(Relit, OnePaintingIsEnough) {
  Project project = blank_relief();
  project.paintings = {held(make_raster({80, 80}, [](int x, int y) {
    return ball_normal(x - 20, y - 20, 40).z > 0 ? Pixel(220, 170, 120, 255) : Pixel(70, 90, 110, 255);
  }))};
  size_output_to_relief(project);
  EXPECT_LT(difference(shown(project), *project.paintings[0].image).mean, 22);
  const Image from_left = shown(project, {"light.direction=-1,0,0.2"});
  EXPECT_GT(from_left.at(21, 40).r, from_left.at(58, 40).r + 30) << "what is light stands out";
  for (const std::string_view basis : {"linear", "cubic", "stepped", "bilinear"}) {
    const Project each = with(project, {"relight.basis=" + std::string(basis)});
    EXPECT_EQ(painting_count_fault(each), "");
    EXPECT_LT(shown(each, {"light.direction=0,0,-1"}).at(40, 40).r, 110) << basis;
    EXPECT_GT(shown(each, {"light.direction=0,0,1"}).at(40, 40).r, 220) << basis;
  }
}

TEST_F(Relit, AMeshTakesControlPaintingsByItsUVsAndColouredLights) {
  const auto halves = [](Pixel left, Pixel right) {
    return held(make_raster({16, 16}, [&](int x, int /*y*/) { return x < 8 ? left : right; }));
  };
  Project project = with(one_layer(square()), {".kind=fill", "shading.occlusion=0", "light.direction=0.8,0,0.6"});
  project.paintings = {halves(kBlack, kBlue), halves(kRed, kWhite)};
  const auto expect_blend = [&](const Image& picture, int slack) {
    EXPECT_LE(difference(picture.at(110, 160), Pixel(204, 0, 0, 255)), slack);
    EXPECT_LE(difference(picture.at(210, 160), Pixel(204, 204, 255, 255)), slack);
  };
  expect_blend(shown(project), 1);
  expect_blend(paint(project, View::kPlain), 1);
  Project strokes =
      with(project, {".kind=scatter", ".density=900", ".jitter.value=0", ".jitter.broken=0", ".paint.streaks=0"});
  strokes.style.layers[0].brush = solid_brush(Image({16, 16}, kWhite));
  expect_blend(shown(strokes), 12);

  const Project plain = with(one_layer(sphere()), {".kind=fill", "light.direction=-1,0,0.2"});
  EXPECT_LT(shown(plain, {"light.strength=0", "light.direction=0,0,1"}).at(160, 160).r, 170)
      << "nor has it a highlight";
  const Image unlit = shown(plain);
  const Image lit = shown(plain, {"light2.strength=100", "light2.color=#0000ff", "light2.direction=1,0,0"});
  EXPECT_GT(lit.at(260, 160).b, unlit.at(260, 160).b + 30);
  EXPECT_NEAR(lit.at(260, 160).r, unlit.at(260, 160).r, 1);
}

// A ball of glass before a background whose red and green are u and v, with a foreground in which blue is u.
class Glass : public Relit {
 protected:
  Glass() {
    const auto ramp = [](auto color_at) { return held(make_raster({256, 256}, color_at)); };
    ball.relief.background = ramp([](int x, int y) { return Pixel(x, y, 0, 255); });
    ball.relief.foreground = ramp([](int x, int /*y*/) { return Pixel(0, 0, x, 255); });
    ball = with(ball, {"relief.clear=100,100", "relief.shine=0", "relief.fresnel=0:0"});
  }

  static glm::vec2 moved_uv(glm::vec3 normal, glm::vec2 way) {
    return 1.0F - glm::abs(1.0F - glm::mod(0.5F + (0.5F * glm::vec2(normal) + way) * glm::vec2(1, -1), 2.0F));
  }
};

TEST_F(Glass, AnIndexOfOneDoesNotBendAndOthersBendByTheFormula) {
  const Image unbent = shown(ball, {"relief.index=1"});
  EXPECT_LT(error_on_ball(unbent, [](glm::vec3 n) { return glm::vec3(moved_uv(n, {0, 0}), 0); }), 1.5);
  EXPECT_TRUE(unbent == shown(ball, {"relief.thickness=0"}));
  for (const float index : {0.7F, 1.5F}) {
    ball.relief.index = index;
    EXPECT_LT(error_on_ball(shown(ball),
                            [&](glm::vec3 n) {
                              const glm::vec3 v(0, 0, -1);
                              const float s = std::log2(index);
                              const glm::vec3 ray =
                                  s >= 0 ? (1 - s) * v - s * n : (1 + s) * v - s * (v - glm::dot(v, n) * n);
                              return glm::vec3(moved_uv(n, 0.2F * glm::vec2(ray) / std::abs(ray.z)), 0);
                            }),
              2)
        << index;
  }
}

TEST_F(Glass, TheFresnelCurveAndTheOpacityShareOutTheLight) {
  ball =
      with(ball, {"relief.index=1", "relief.reflection=40", "relief.fresnel=10:100,50:30,90:10", "relief.clear=0,80"});
  ball.relief.transparency = plain_painting(kWhite);
  const Image picture = shown(ball);
  EXPECT_LT(error_on_ball(picture,
                          [&](glm::vec3 n) {
                            const glm::vec3 reflected(0, 0, moved_uv(n, 0.4F * glm::vec2(n)).x);
                            const float fresnel = ball.relief.fresnel.at(100 * n.z) / 100;
                            return 0.2F * half_lambert(n) +
                                   0.8F * glm::mix(glm::vec3(moved_uv(n, {0, 0}), 0), reflected, fresnel);
                          }),
            3);
  EXPECT_LE(difference(picture.at(1, 94), Pixel(4, 251, 0, 255)), 1) << "the background shows round the shape";
  ball.relief.transparency = load_image(
      "a.png", ImageRole::kMask, make_raster({2, 1}, [](int x, int /*y*/) { return x == 0 ? kBlack : Pixel(0); }));
  EXPECT_EQ(shown(ball).at(20, 48), picture.at(20, 48)) << "black paint on a clear layer is a mask too";
}

TEST_F(Glass, WaterMirrorsThePaintingAndItsRipplesLoop) {
  Project lake = relief_of(held(Image({64, 64}, encoded({0, 0, 1}))));
  lake.paintings.assign(2, held(speckled({64, 64}, 2)));
  lake.relief.transparency = held(make_raster({64, 64}, [](int /*x*/, int y) { return y < 48 ? kBlack : kWhite; }));
  lake = with(lake, {"relief.ripples=0", "relief.fresnel=0:100", "relief.shine=0", "output.frames=10"});
  const Image still = shown(lake);
  EXPECT_LE(difference(still.at(9, 55), still.at(9, 40)), 1);
  EXPECT_GT(difference(shown(lake, {"relief.medium=glass"}), still).mean, 3);
  EXPECT_LE(difference(shown(lake, {"relief.mirror=50"}).at(9, 55), still.at(9, 8)), 1);
  lake.relief.ripples = 80;
  EXPECT_GT(difference(shown(lake), shown(lake, {}, 3)).mean, 3);
  EXPECT_LE(difference(shown(lake), shown(lake, {}, 10)).largest, 1);
  EXPECT_EQ(shown(lake, {}, 3).at(9, 40), still.at(9, 40));
}

}  // namespace
}  // namespace scumble::test
