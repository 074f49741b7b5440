// Hand strokes as work that must not be lost: editing, undo, files, styles and revised models.
#include <gmock/gmock.h>

#include "core/random.h"
#include "geometry/proxies.h"
#include "io/collecting.h"
#include "io/files.h"
#include "io/open_file.h"
#include "io/project_file.h"
#include "platform/pointer_queue.h"
#include "project/camera.h"
#include "support/editing.h"
#include "support/hands.h"

namespace scumble::test {
namespace {

using testing::HasSubstr;

class Handiwork : public testing::Test {
 protected:
  void stroke(std::initializer_list<glm::vec2> points) {
    std::vector<PenSample> samples;
    for (const glm::vec2 point : points) samples.push_back({point});
    editor.begin_stroke(1.0F / 320);
    editor.extend_stroke(samples);
    editor.end_stroke();
  }

  // With any tool but the eyedropper.
  void scribble(Random& random) {
    const auto tool = static_cast<Tool>(random.bits() % kToolNames.size());
    editor.tools.touch = {.tool = tool == Tool::kEyedropper ? Tool::kSurface : tool,
                          .color = Color::from_unit({random.unit(), random.unit(), 0.5F}),
                          .form = static_cast<StrokeForm>(random.bits() % 2)};
    editor.tools.brush = {random.unit() < 0.5F ? "dry" : "round"};
    editor.tools.size = random.between(2, 9);
    editor.tools.symmetry = static_cast<Symmetry>(random.bits() % 4);
    const auto point = [&] { return glm::vec2(random.between(-0.35F, 0.35F), random.between(-0.35F, 0.35F)); };
    stroke({point(), point(), point()});
  }

  Project reopened(const Project& project) {
    write_project(folder / "a.scumble", project);
    return with(open_file(folder / "a.scumble", {}), {});
  }

  TempFolder folder;
  Project ball = with(open_file(folder.write("ball.obj", obj_text(sphere())), one_layer(sphere())),
                      {"camera.yaw=0", "camera.pitch=0"});
  Editor editor{{ball}};
};

TEST_F(Handiwork, AHundredUndosAndRedosRestoreThePicture) {
  use_driver();
  Renderer renderer;
  Random random(3);
  std::vector<Project> steps{editor.project()};
  std::map<size_t, Image> pictures{{0, paint(renderer, editor.shot())}};
  while (steps.size() <= 100) {
    scribble(random);
    if (editor.project() != steps.back()) steps.push_back(editor.project());
    if (steps.size() % 20 == 1) pictures[steps.size() - 1] = paint(renderer, editor.shot());
  }
  const ToolSettings in_hand = editor.tools;
  const auto expect_step = [&](size_t step) {
    ASSERT_TRUE(editor.project() == steps[step]) << step;
    EXPECT_TRUE(!pictures.contains(step) || paint(renderer, editor.shot()) == pictures[step]) << step;
  };
  for (size_t step = 100; step-- > 0; expect_step(step)) editor.undo();
  EXPECT_FALSE(editor.history().can_undo());
  for (size_t step = 1; step <= 100; expect_step(step++)) editor.redo();
  EXPECT_TRUE(editor.tools == in_hand);
  EXPECT_TRUE(paint(editor.project()) == pictures[100]);
}

TEST_F(Handiwork, IsSavedAndOpenedExactly) {
  Random random(5);
  for (int i = 0; i < 60; ++i) scribble(random);
  const Project opened = reopened(editor.project());
  EXPECT_EQ(opened.handwork.lists.size(), 3);
  EXPECT_TRUE(opened.handwork.lists == editor.project().handwork.lists);
  EXPECT_TRUE(paint(opened) == paint(editor.project()));
}

TEST_F(Handiwork, AStrokeThatIsGivenUpLeavesNothing) {
  editor.begin_stroke(0.01F);
  editor.extend_stroke(std::array{PenSample{{0, 0}}, PenSample{{0.2F, 0}}});
  EXPECT_EQ(editor.wet_paint().lists.size(), 1);
  editor.cancel_stroke();
  editor.end_step();
  EXPECT_TRUE(editor.project() == ball);
  EXPECT_FALSE(editor.history().can_undo());
}

TEST_F(Handiwork, TheEraserTakesOnlyWhatIsUnderItAndInView) {
  const Project bars =
      drawn(ball, {"taper=0 size=4 color=#ff0000 80,160 240,160", "camera.yaw=180 color=#0000ff 80,160 240,160"});
  const auto seen = [](const Project& project, const char* yaw) { return paint(bare_strokes(with(project, {yaw}))); };
  const Project cut = drawn(bars, {"tool=eraser size=10 160,100 160,220"});
  const std::vector<Mark> pieces = find_marks(seen(cut, "camera.yaw=0"));
  ASSERT_EQ(pieces.size(), 2);
  EXPECT_NEAR(pieces[0].length, 80 - 16, 4);
  EXPECT_TRUE(seen(cut, "camera.yaw=180") == seen(bars, "camera.yaw=180"));
  EXPECT_EQ(only_list(drawn(bars, {"tool=eraser whole_strokes=true 160,160"})).size(), 1);
  EXPECT_TRUE(drawn(bars, {"tool=eraser size=30 40,160 280,160", "camera.yaw=180 40,160 280,160"}).handwork ==
              Handwork{});
}

TEST_F(Handiwork, SymmetryMirrorsPaintErasingAndRecolouring) {
  const Project pair = drawn(ball, {"symmetry=x color=#ff0000 taper=0 80,120 130,140"});
  const std::vector<Mark> marks = find_marks(paint(bare_strokes(pair)));
  ASSERT_EQ(marks.size(), 2);
  EXPECT_LT(glm::distance(marks[0].center * glm::vec2(-1, 1), marks[1].center), 0.5);
  EXPECT_NEAR(marks[0].angle, -marks[1].angle, 1);
  EXPECT_EQ(count_of(paint(bare_strokes(drawn(pair, {"symmetry=x tool=recolor color=#0000ff 105,130"}))), kRed), 0);
  EXPECT_GT(count_of(paint(bare_strokes(drawn(pair, {"tool=recolor color=#0000ff 105,130"}))), kRed), 100);
  EXPECT_EQ(find_marks(paint(bare_strokes(drawn(pair, {"symmetry=x tool=eraser 105,130"})))).size(), 4);
}

TEST_F(Handiwork, TheEyedropperTakesTheTopStrokesOwnColourOrTheModels) {
  editor.tools.touch.color = {{10, 200, 30}};
  stroke({{-0.2F, 0}, {0.2F, 0}});
  editor.tools.touch.color = {{1, 2, 3}};
  stroke({{0, -0.2F}, {0, 0.2F}});
  EXPECT_EQ(editor.color_at({0.1F, 0}), (Color{{10, 200, 30}}));
  EXPECT_EQ(editor.color_at({0, 0}), (Color{{1, 2, 3}}));
  EXPECT_EQ(editor.color_at({0.15F, 0.15F}),
            Color::from_unit(color_at(*ball.subjects[0].model, 0, {0, 0}, ball.style.shading.bare.unit())));
  EXPECT_EQ(editor.color_at({0.49F, 0.49F}), std::nullopt);
  EXPECT_EQ(recent_colors(editor.project().handwork, 9), (std::vector<Color>{{{1, 2, 3}}, {{10, 200, 30}}}));
}

TEST_F(Handiwork, OutlastsStylesAndGoesWithItsLayer) {
  editor.tools.touch.tool = Tool::kMask;
  stroke({{0, 0}, {0.2F, 0}});
  editor.tools.touch.tool = Tool::kSurface;
  stroke({{0, 0}, {0.2F, 0}});
  const Handwork work = editor.project().handwork;
  editor.apply_style("ink");
  EXPECT_TRUE(editor.project().handwork == work);
  EXPECT_TRUE(is_painted(editor.project().style.layers.back()));
  write_style(folder / "mine.json", editor.project().style);
  EXPECT_TRUE(std::ranges::none_of(read_style(folder / "mine.json").layers, is_painted));

  const size_t top = editor.project().style.layers.size() - 1;
  editor.select_layer(top);
  editor.rename_layer(top, "forms");
  editor.duplicate_layer();
  editor.apply_style("oil");  // which has a layer of that name
  const Project opened = reopened(editor.project());
  EXPECT_TRUE(opened.handwork.has(Holds::kPaint, "forms") && opened.handwork.has(Holds::kPaint, "forms2"));
  EXPECT_EQ(opened.style.layers.size(), read_style("oil").layers.size() + 2);
  for (int left = 2; left > 0; --left) {
    editor.select_layer(editor.project().style.layers.size() - 1);
    editor.remove_layer();
  }
  EXPECT_EQ(editor.project().handwork.lists.size(), 1);
  EXPECT_TRUE(editor.project().handwork.brushes.empty());
}

TEST_F(Handiwork, OutlastsAChangeOfItsLayersKind) {
  stroke({{0, 0}, {0.2F, 0}});
  editor.edit([](Project& draft) { draft.style.layers.back().kind = LayerKind::kFill; });
  editor.apply_style("ink");
  EXPECT_EQ(only_list(reopened(editor.project())).size(), 1);
}

TEST_F(Handiwork, TheEraserDoesNotReachThroughAnotherModel) {
  Project project = drawn(ball, {"pressure_size=100 160,160,0", "150,160 170,160"});
  add_subject(project, load_subject("proxy:plane"));
  project = with(project, {"models.plane.fit=true", "models.plane.position=0,0.3,1.5"});
  EXPECT_TRUE(drawn(project, {"tool=eraser size=40 100,160 220,160"}).handwork == project.handwork);
  EXPECT_TRUE(drawn(with(project, {"models.plane.visible=false"}), {"tool=eraser size=40 100,160 220,160"})
                  .handwork.lists.empty());
}

TEST_F(Handiwork, AHiddenLayerTakesNoStrokes) {
  stroke({{0, 0}, {0.2F, 0}});
  editor.edit([](Project& draft) { draft.style.layers.back().visible = false; });
  stroke({{0, 0.1F}, {0.2F, 0}});
  EXPECT_EQ(only_list(editor.project()).size(), 1);
  EXPECT_THAT(editor.message().text, HasSubstr("hand is hidden"));
}

TEST_F(Handiwork, IsBoundAgainToARevisedModel) {
  const Project marked =
      drawn(ball, {"color=#ff0000 size=5 200,120 230,150", "tool=hair color=#0000ff size=3 130,130 90,90"});
  const auto on = [&](const Soup& soup, double middle = 0, double radius = 1) {
    Project project = marked;
    revise_subject(project, "ball", load_subject(folder.write("revised.obj", obj_text(soup))));
    const Mesh& mesh = project.subjects[0].model->mesh;
    project.camera = framed_camera(marked);
    project.camera.pivot = mesh.from_file({middle, 0, 0});
    project.camera.distance *= static_cast<float>(radius / mesh.file_radius);
    return paint(bare_strokes(project));
  };
  const Image first = paint(bare_strokes(marked));
  const auto expect_same = [&](const Image& picture, const char* revision) {
    for (const Pixel color : {kRed, kBlue}) {
      EXPECT_LT(glm::distance(middle_of(picture, color), middle_of(first, color)), 1) << revision;
      EXPECT_NEAR(count_of(picture, color), count_of(first, color), 0.1 * count_of(first, color)) << revision;
    }
  };
  Soup finer;
  add_sphere(finer, {0, 0, 0}, 1, kWhite, 37);
  expect_same(on(finer), "other triangles");
  add_sphere(finer, {0, -2.5, 0}, 1.2);
  expect_same(on(finer), "another part");
  Soup in_centimetres;
  add_sphere(in_centimetres, {500, 0, 0}, 100, kWhite, 31);
  expect_same(on(in_centimetres, 500, 100), "other units");

  Soup wider = sphere();
  for (glm::dvec3& position : wider.positions) position.x *= 1.3;
  EXPECT_NEAR(middle_of(on(wider), kRed).x - 160, 1.3 * (middle_of(first, kRed).x - 160), 2);
}

TEST_F(Handiwork, OutlastsAMissingModelAndItsBrushesAreCollected) {
  const std::string brush = folder.write("brushes/mine.png", small_mark());
  const Project marked = drawn(ball, {fmt::format("\"brush={}\" 100,100 200,200", brush)});
  collect_project(marked, folder / "sent/a.scumble");
  std::filesystem::remove_all(folder / "brushes");
  const Image picture = paint(marked);
  EXPECT_TRUE(paint(with(open_file(folder / "sent/a.scumble", {}), {})) == picture);

  write_project(folder / "a.scumble", marked);
  std::filesystem::remove(folder / "ball.obj");
  editor.open(folder / "a.scumble");
  finish_tasks(editor);
  EXPECT_EQ(missing_files(editor.project()).size(), 2);
  stroke({{0, 0}, {0.2F, 0}});
  ASSERT_TRUE(editor.save(folder / "b.scumble"));
  EXPECT_TRUE(read_project(folder / "b.scumble").handwork.lists == marked.handwork.lists);
}

TEST_F(Handiwork, DamagedStrokesAreRefusedWithTheirPlace) {
  write_project(folder / "a.scumble", drawn(ball, {"100,100 200,200"}));
  const std::string text = read_file(folder / "a.scumble");
  const auto failure = [&](std::string_view from, std::string_view to) {
    return failure_of(
        [&] { read_project(folder.write("b.scumble", std::string(text).replace(text.rfind(from), from.size(), to))); });
  };
  EXPECT_THAT(failure("nodes=", "nodes=A"), testing::ContainsRegex("b.scumble:[0-9]+:[0-9]+: stroke 1 .*damaged"));
  EXPECT_THAT(failure("brush=0", "brush=7"), HasSubstr("no brush 7"));
  EXPECT_THAT(failure("radius=", "radius=-"), HasSubstr("radius"));
  EXPECT_THAT(failure("tool=surface", "tool=comb"), HasSubstr("does not belong"));
  EXPECT_THAT(failure(R"("model": "ball")", R"("model": "cow")"), HasSubstr("cow"));
  EXPECT_THAT(failure(R"("topology": ")", R"("topology": "z)"), HasSubstr("as Scumble wrote"));

  // Whatever a changed letter of the nodes does, it is refused or painted.
  use_driver();
  Renderer renderer;
  Random random(1);
  int painted = 0;
  for (int trial = 0; trial < 60; ++trial) {
    std::string changed = text;
    changed[text.rfind("nodes=") + 6 + random.bits() % 256] = "/+9zA"[random.bits() % 5];
    Project project;
    if (failure_of([&] { project = with(open_file(folder.write("b.scumble", changed), {}), {}); }).find("damaged") !=
        std::string::npos)
      continue;
    painted += cover(paint(renderer, shot_at({project}, 0))) == 1 ? 1 : 0;
  }
  EXPECT_GT(painted, 30);
}

TEST_F(Handiwork, IsDrawnFromTheCommandLineOnEachBuiltInShape) {
  folder.write("lines.txt",
               "\xef\xbb\xbf# a cross\r\ncolor=#ff0000 size=8 60,80 100,80 # level\r\n\r\n80,60 80,100\r\n");
  for (const std::string_view shape : kProxyNames) {
    const Outcome made = run_scumble(folder, fmt::format("new {} -o sub.scumble --overwrite --size 160x160 --style "
                                                         "classic --strokes lines.txt --set layers.hand.hand.lit=0",
                                                         shape));
    ASSERT_EQ(made.status, 0) << made.err;
    EXPECT_THAT(read_file(folder / "sub.scumble"), HasSubstr(fmt::format(R"("file": "{}")", shape)));
    EXPECT_THAT(run_scumble(folder, "info sub.scumble").out, HasSubstr(R"("hand_strokes": 2)"));
    EXPECT_GT(count_of(paint(with(open_file(folder / "sub.scumble", {}), {})), kRed), 300) << shape;
  }
  ASSERT_EQ(run_scumble(folder, "new sub.scumble -o ball.scumble --model ball.obj --style ink").status, 0);
  EXPECT_GT(count_of(paint(with(open_file(folder / "ball.scumble", {}), {})), kRed), 200);

  folder.write("bad.txt", "10,10 20,20\n10,10 2o,20\n");
  EXPECT_THAT(run_scumble(folder, "new ball.obj -o b.scumble --strokes bad.txt").err,
              HasSubstr("bad.txt:2: \"2o,20\""));
  const Outcome typo = run_scumble(folder, "new ball.obj -o b.scumble --stroke 'colour=#ff0000 1,1'");
  EXPECT_EQ(typo.status, 2);
  EXPECT_THAT(typo.err, HasSubstr("color"));
  EXPECT_THAT(run_scumble(folder, "info proxy:cone").err, HasSubstr("proxy:sphere"));
}

TEST(PointerQueue, GivesEachMoveOfAPenItsPressureAndItsExactPlace) {
  PointerQueue queue;
  queue.add_pen(std::array<PointerEvent, 3>{
      {{{10.75F, 20.5F}, false, 0.2F}, {{14.25F, 20.5F}, false, 0.6F}, {{19.5F, 21}, false, 0.9F}}});
  queue.add_move({10, 20}, 1);
  queue.add_button(true, 1);
  queue.add_move({14, 20}, 1);
  std::vector<PointerEvent> events = queue.take();
  ASSERT_EQ(events.size(), 3);
  EXPECT_TRUE(events[1].is_down && events[1].pressure == 0.2F && events[1].place == glm::vec2(10.25F, 20));
  EXPECT_EQ(events[2].pressure, 0.6F);
  EXPECT_LT(events[1].seconds, events[2].seconds);

  // One twin comes a frame late. Then the pen lifts, and a mouse takes over.
  queue.add_move({19, 21}, 2);
  queue.add_button(false, 2);
  queue.add_move({100, 100}, 2);
  events = queue.take();
  EXPECT_EQ(events[0].pressure, 0.9F);
  EXPECT_EQ(events[2].pressure, std::nullopt);
}

}  // namespace
}  // namespace scumble::test
