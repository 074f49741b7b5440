// The pointer's tools, and the orthographic camera.
#include <gtest/gtest.h>

#include "editor/navigation.h"
#include "editor/picking.h"
#include "geometry/box.h"
#include "geometry/cloud.h"
#include "project/camera.h"
#include "project/selection.h"
#include "support/pictures.h"
#include "support/rigs.h"

namespace scumble::test {
namespace {

constexpr glm::vec2 kNowhere(9);

glm::vec2 seen_at(const Project& project, glm::vec3 point) {
  return picture_point(framed_camera(project), point).value_or(kNowhere);
}

Pick picked(const Project& project, glm::vec2 point, double seconds = 0) {
  return pick(project, point, seconds).value_or(Pick{99, "nothing", glm::vec3(0)});
}

// A small square of one material in front of a large one of another.
Model two_cards() {
  Soup soup;
  add_square(soup, {0, 0, -1}, 2);
  add_square(soup, {0, 0, 1}, 1);
  Model model = *project_of(soup).subjects[0].model;
  model.materials = {{.name = "wall"}, {.name = "leaf, green"}};
  model.mesh.pieces = {{0, 0}, {0, 1}};
  for (Vertex& vertex : model.mesh.vertices) vertex.piece = vertex.position.z > 0 ? 1 : 0;
  return model;
}

class Projections : public testing::TestWithParam<bool> {
 protected:
  static Project seen(Project project) {
    project.camera.orthographic = GetParam();
    return project;
  }
};
INSTANTIATE_TEST_SUITE_P(Both, Projections, testing::Bool());

TEST_P(Projections, PickWhatIsPaintedAtEachPixel) {
  const Project project = seen(
      with(project_of(two_balls()), {"camera.yaw=50", "camera.pitch=20", "camera.roll=30", "output.transparent=true"}));
  const Image picture = paint(project, View::kPlain);
  int hits = 0;
  for (int i = 0; i < 32 * 32; ++i) {
    const glm::ivec2 pixel = 10 * glm::ivec2(i % 32, i / 32);
    const glm::vec2 point = ((glm::vec2(pixel) + 0.5F) / 320.0F - 0.5F) * glm::vec2(1, -1);
    const int alpha = picture.at(pixel.x, pixel.y).a;
    if (alpha % 255 != 0) continue;
    ASSERT_EQ(pick(project, point, 0).has_value(), alpha == 255) << i;
    if (alpha == 0) continue;
    EXPECT_LT(glm::distance(seen_at(project, picked(project, point).point), point), 1e-4);
    ++hits;
  }
  EXPECT_GT(hits, 100);
}

TEST_P(Projections, ZoomAndPanKeepThePointUnderThePointer) {
  Project project = seen(project_of(sphere()));
  const glm::vec2 cursor(0.1, 0.2);
  const glm::vec3 point = picked(project, cursor).point;
  for (int notch = 0; notch < 5; ++notch) zoom(project, cursor, 0.5F);
  EXPECT_LT(glm::distance(seen_at(project, point), cursor), 1e-3);
  EXPECT_LT(glm::distance(picked(project, cursor).point, point), 1e-4);
  const glm::vec3 pivot = project.camera.pivot;
  pan(project, {0.3, -0.1});
  EXPECT_LT(glm::distance(seen_at(project, pivot), {0.3, -0.1}), 1e-3);
}

TEST_P(Projections, TheOutlineBoundsTheObjectInItsPose) {
  const Project project = seen(with(showing(project_of(sphere()), moving_ball()), {"output.transparent=true"}));
  const Shot shot = shot_at({.project = project, .view = View::kPlain}, 18);
  use_driver();
  Renderer renderer;
  const Image picture = paint(renderer, shot);
  Box painted;
  for (int i = 0; i < 320 * 320; ++i) {
    if (picture.pixels[i].a > 127) painted.add(glm::vec3(i % 320 - 159.5, 159.5 - (i - i % 320) / 320.0, 0) / 320.0F);
  }
  EXPECT_FALSE(pick(shot.project, {painted.high.x - 0.02, 0}, 0));
  const Pick ball = picked(shot.project, {painted.high.x - 0.02, 0}, shot.seconds);
  const std::vector<glm::vec3> outline = outline_of(shot.project, ball, shot.seconds);
  EXPECT_LT(outline.size(), 400);
  Box box;
  for (const glm::vec3 point : outline) box.add({seen_at(shot.project, point), 0});
  EXPECT_LT(glm::distance(box.low, painted.low), 0.01);
  EXPECT_LT(glm::distance(box.high, painted.high), 0.01);
}

TEST(Picking, NamesWhatALayerCanTakeAndSeesThroughCutOuts) {
  Model model = two_cards();
  const Project project = showing(project_of(square()), model);
  const Pick leaf = picked(project, {0.01, 0.02});
  EXPECT_EQ(picked_pieces({.only = {leaf.object}}, project), (std::vector<uint32_t>{0, 1}));
  EXPECT_EQ(outline_of(project, leaf, 0).size(), 4);

  model.materials[1].is_cutout = true;
  model.materials[1].texture = std::make_shared<const Image>(glm::ivec2(1), Pixel(0));
  EXPECT_EQ(picked(showing(project, model), {0.01, 0.02}).object, "wall");
  model.objects = {"house"};
  EXPECT_EQ(picked(showing(project, model), {0.01, 0.02}).object, "house");
}

TEST(Picking, TellsModelsApartAndWorksOnClouds) {
  Project project = project_of(surfels_of({.positions = sphere().positions}));
  EXPECT_EQ(picked(project, {0.01, 0.02}).object, "");
  EXPECT_NEAR(glm::length(picked(project, {0.01, 0.02}).point), 1, 0.15);

  project.subjects.push_back({.model = project_of(square()).subjects[0].model, .name = "card", .position = {0, 0, 3}});
  const Pick card = picked(project, {0.01, 0.02});
  EXPECT_EQ(card.subject, 1);
  EXPECT_EQ(card.object, "card");
  project.subjects[1].visible = false;
  EXPECT_EQ(picked(project, {0.01, 0.02}).subject, 0);
  EXPECT_TRUE(outline_of(project, card, 0).empty());
  EXPECT_FALSE(pick({}, {0, 0}, 0));
  EXPECT_FALSE(picture_point(framed_camera(project), {0, 0, 100}));
}

TEST(Navigation, ANewPivotLeavesTheEyeAndTheWayUp) {
  for (const char* pitch : {"camera.pitch=30", "camera.pitch=150"}) {
    Project project = with(project_of(sphere()), {pitch, "camera.up=z"});
    const Camera before = framed_camera(project);
    const glm::vec3 point = picked(project, {0.2, 0.1}).point;
    pivot_on(project, point);
    EXPECT_EQ(project.camera.pivot, point);
    EXPECT_LT(glm::distance(eye_position(project.camera), eye_position(before)), 1e-4);
    EXPECT_GT((view_axes_from_model(project.camera) * glm::transpose(view_axes_from_model(before)))[1].y, 0.95);
    pivot_on(project, eye_position(project.camera));
    EXPECT_GT(project.camera.distance, 0);
  }
}

TEST(Navigation, StandardViewsAndTheUpAxisFrameTheModel) {
  Project project = with(project_of(sphere()), {"camera.roll=20"});
  const std::array<glm::vec3, 6> ways{{{0, 0, 1}, {0, 0, -1}, {-1, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, -1, 0}}};
  for (size_t side = 0; side < ways.size(); ++side) {
    view_from(project, static_cast<Side>(side));
    EXPECT_LT(glm::distance(ray_through(project.camera, {0, 0}), -ways.at(side)), 1e-5) << side;
  }
  view_from(project, Side::kThreeQuarters);
  EXPECT_EQ(project.camera, Camera{});
  pan(project, {0.2, 0});
  set_up_axis(project, UpAxis::kY);
  EXPECT_GT(project.camera.distance, 0);
  set_up_axis(project, UpAxis::kZ);
  EXPECT_EQ(project.camera, Camera{.up = UpAxis::kZ});
}

TEST(Navigation, TheLightGoesWhereItIsAimed) {
  for (const char* fixed : {"light.fixed=false", "light.fixed=true"}) {
    Project project = with(project_of(square()), {fixed, "camera.yaw=70", "camera.pitch=25", "camera.roll=10"});
    aim_light(project, {3, 0, -4});
    aim_light(project, {0, 0, 0});
    EXPECT_LT(glm::distance(light_in_view(project.light, project.camera), {0.6, 0, -0.8}), 1e-5);
  }
}

TEST(Orthographic, EqualRodsAreEquallyLongAtAnyDepth) {
  Soup soup;
  for (int i = 0; i < 20; ++i) {
    add_square(soup, {-0.3, 0.1 * i, -2}, 0.05);
    add_square(soup, {0.3, 0.1 * i, 2}, 0.05);
  }
  // The near one is behind where the eye would be.
  const Project project =
      with(project_of(soup), {"camera.orthographic=true", "camera.distance=0.6", "camera.fov=90",
                              "output.transparent=true", "output.width=1920", "output.height=1080"});
  const std::vector<Mark> rods = find_marks(paint(project, View::kPlain));
  ASSERT_EQ(rods.size(), 2);
  EXPECT_NEAR(rods[0].length, rods[1].length, 0.2);
  EXPECT_NEAR(rods[0].length, 1080 * 2 / project.subjects[0].model->mesh.file_radius / 1.2, 1);
}

TEST(Orthographic, KeepsTheFramingAtThePivotAndFramesByItself) {
  const Project near = with(project_of(square()), {"camera.distance=4", "output.transparent=true"});
  EXPECT_LT(difference(paint(near, View::kPlain), paint(with(near, {"camera.orthographic=true"}), View::kPlain)).mean,
            0.1);
  const Project ball = with(project_of(sphere()), {"camera.orthographic=true", "output.transparent=true"});
  EXPECT_NEAR(cover(paint(ball, View::kPlain)), 3.1416 * 0.45 * 0.45, 0.015);
}

TEST(Orthographic, IsPaintedAsByAVeryLongLens) {
  const Project base = with(in_style(project_of(two_balls()), "oil"), {"camera.pitch=25", "output.transparent=true"});
  const Project lens = with(base, {"camera.fov=1", "camera.distance=130"});
  const Project flat = with(base, {"camera.orthographic=true", "camera.distance=4.234"});
  EXPECT_LT(difference(paint(lens), paint(flat)).mean, 1.5);
}

TEST(Orthographic, TheSurroundingsArePaintedAndAsSteadyAsInPerspective) {
  use_driver();
  Renderer renderer;
  const auto change = [&](const Project& project, std::string_view setting) {
    return difference(paint(renderer, shot_at({project}, 0)), paint(renderer, shot_at({with(project, {setting})}, 0)))
        .mean;
  };
  for (const char* pitch : {"camera.pitch=0", "camera.pitch=20"}) {
    const Project deep = with(in_style(project_of(sphere()), "oil"), {pitch, "camera.distance=6"});
    const Project flat = with(deep, {"camera.orthographic=true"});
    EXPECT_LT(change(flat, "camera.yaw=0.05"), 1.3 * change(deep, "camera.yaw=0.05"));
    EXPECT_GT(change(flat, "layers.background.visible=false"), 3);
    EXPECT_GT(change(flat, "ground.color=#ff0000"), 15);
  }
}

TEST(Orthographic, AFilesCameraShowsItsOwnHeight) {
  Model model = moving_ball();
  model.rig.cameras[0].height = 5;
  const Camera camera = shot_at({with(showing(project_of(sphere()), model), {"camera.from=rider"})}, 0).project.camera;
  EXPECT_TRUE(camera.orthographic);
  EXPECT_NEAR(camera.distance / focal_length(camera) * model.mesh.file_radius, 5, 1e-4);
}

}  // namespace
}  // namespace scumble::test
