// Keys, clips, lengths and takes.
#include <gmock/gmock.h>

#include "core/random.h"
#include "editor/editor.h"
#include "editor/keying.h"
#include "editor/navigation.h"
#include "geometry/box.h"
#include "geometry/outline.h"
#include "project/camera.h"
#include "project/keys.h"
#include "support/files.h"
#include "support/rigs.h"

namespace scumble::test {
namespace {

using testing::ElementsAre, testing::HasSubstr;

Project still() { return project_of(square()); }
Project moving() { return showing(still(), moving_ball()); }
float opacity_at(const Project& project, int frame) { return keyed_at(project, frame).style.layers[0].opacity; }

TEST(Keys, EachEasingFollowsItsFormulaAndHoldsPastTheEnds) {
  const std::vector<std::pair<Ease, float>> quarters{{Ease::kLinear, 25},      {Ease::kIn, 6.25F},
                                                     {Ease::kOut, 43.75F},     {Ease::kInOut, 15.625F},
                                                     {Ease::kSmooth, 15.625F}, {Ease::kHold, 0}};
  for (const auto& [ease, wanted] : quarters) {
    const Project project = keyed(still(), {"layers.paint.opacity@4=0", "layers.paint.opacity@12=100"}, ease);
    EXPECT_NEAR(opacity_at(project, 6), wanted, 1e-4);
    EXPECT_EQ(opacity_at(project, 0), 0);
    EXPECT_EQ(opacity_at(project, 12), 100);
    EXPECT_EQ(opacity_at(project, 99), 100);
  }
}

TEST(Keys, SmoothOnesFlowThroughAKeyAndNeverOvershoot) {
  const Project project =
      keyed(still(),
            {"layers.paint.opacity@0=0", "layers.paint.opacity@10=40", "layers.paint.opacity@20=100",
             "layers.paint.opacity@30=100", "layers.paint.opacity@40=0"},
            Ease::kSmooth);
  EXPECT_NEAR(opacity_at(project, 10) - opacity_at(project, 9), 4.8, 0.4);
  EXPECT_NEAR(opacity_at(project, 11) - opacity_at(project, 10), 4.8, 1);
  for (int frame = 20; frame <= 30; ++frame) EXPECT_EQ(opacity_at(project, frame), 100);
}

TEST(Keys, EachKindOfValueBlendsInItsOwnWay) {
  const Project half =
      keyed_at(keyed(still(), {"camera.yaw@0=170", "camera.yaw@2=-150", "camera.distance@0=1", "camera.distance@2=100",
                               "canvas.color@0=#000000", "canvas.color@2=#c86400", "light.direction@0=1,0,0",
                               "light.direction@2=0,1,0", "layers.paint.brush@0=dab", "layers.paint.brush@2=fan",
                               "shading.ramp@0=#000000", "shading.ramp@2=#000000,#c80000"}),
               1);
  EXPECT_NEAR(half.camera.yaw, -170, 1e-3);
  EXPECT_NEAR(half.camera.distance, 10, 1e-3);
  EXPECT_EQ(half.style.canvas.color.bytes, glm::u8vec3(100, 50, 0));
  EXPECT_EQ(half.light.direction, glm::vec3(0.5, 0.5, 0));
  EXPECT_TRUE(half.style.layers[0].brush.source == "dab" && half.style.layers[0].brush.brush);
  EXPECT_EQ(half.style.shading.ramp.at(100).bytes.r, 100);
}

TEST(Keys, AKeyedLensZoomsThoughTheModelIsFramed) {
  const Project project = keyed(still(), {"camera.fov@0=40", "camera.fov@9=10"});
  EXPECT_EQ(shot_at({project}, 9).project.camera.distance, shot_at({project}, 0).project.camera.distance);
}

TEST(Keys, BlurDoesNotReachAcrossACut) {
  const Project project = keyed(still(), {"camera.yaw@0=0", "camera.yaw@2=90"}, Ease::kHold);
  EXPECT_EQ(keyed_at(project, 2, -0.02).camera.yaw, 90);
  EXPECT_EQ(keyed_at(project, 1, 0.05).camera.yaw, 0);
}

TEST(Clips, PlayAtTheirSpeedAndLoopOrHold) {
  const auto seconds = [](const Project& project, double time, double lag = 0) {
    return stance_at(project, 0, time, lag).seconds;
  };
  EXPECT_NEAR(seconds(with(moving(), {"models.model.speed=2", "models.model.start=0.25"}), 0.5), 0.25, 1e-6);
  EXPECT_NEAR(seconds(with(moving(), {"models.model.speed=-1"}), 0.25), 0.75, 1e-6);
  EXPECT_EQ(seconds(with(moving(), {"models.model.loop=off"}), 3.5), 1);
  EXPECT_EQ(seconds(moving(), 1, -0.01), 0) << "blur must not reach across the jump to the clip's end";
  EXPECT_NEAR(seconds(with(moving(), {"models.model.loop=off", "models.model.speed=-1"}), 0.25), 0.75, 1e-6);
  const Project late =
      keyed(with(moving(), {"models.model.loop=off"}), {"models.model.clip@0=none", "models.model.clip@48=move"});
  EXPECT_NEAR(seconds(late, 2.25), 0.25, 1e-6);
  EXPECT_EQ(clip_length(late), 73);
  // Slowing to a stop, it comes half as far, and does not run backwards.
  EXPECT_NEAR(seconds(keyed(moving(), {"models.model.speed@0=1", "models.model.speed@24=0"}), 5), 0.5, 1e-6);
}

TEST(Clips, ASequencePlaysOneFileToAFrameAtAnyRate) {
  Model model = moving_ball();
  model.rig.is_sequence = true;
  const Project project = with(showing(still(), model), {"output.fps=30000/1001"});
  EXPECT_EQ(clip_length(project), 24);
  EXPECT_NEAR(stance_at(project, 0, shot_at({project}, 7).seconds).seconds * kSequenceRate, 7, 1e-5);
}

TEST(Clips, OneThatIsNotThereIsNamedWithThoseThatAre) {
  EXPECT_THAT(missing_names(with(moving(), {"models.model.clip=Run", "camera.from=rider", "output.passes=depth,z"})),
              ElementsAre(HasSubstr("\"Run\": it takes move, none"), HasSubstr("\"z\"")));
}

TEST(Length, IsTheAnimationsAndALoopRepeatsNoFrame) {
  EXPECT_EQ(clip_length(still()), 96);
  EXPECT_EQ(clip_length(moving()), 24);
  EXPECT_EQ(clip_length(with(moving(), {"models.model.loop=off"})), 25) << "it ends on its last pose";
  EXPECT_EQ(clip_length(keyed(moving(), {"models.model.speed@0=0", "models.model.speed@24=1"})), 36);
  EXPECT_EQ(clip_length(keyed(still(), {"models.model.rotation@0=0,0,0", "models.model.rotation@30=0,360,0"})), 30);
  EXPECT_EQ(clip_length(with(moving(), {"models.model.speed=0.5", "output.fps=30"})), 60);
  EXPECT_EQ(clip_length(keyed(moving(), {"camera.yaw@0=0", "camera.yaw@40=90"})), 41);
  EXPECT_EQ(clip_length(keyed(moving(), {"camera.yaw@0=0", "camera.yaw@20=90", "camera.yaw@40=0"})), 40);
  EXPECT_EQ(shot_at({moving()}, 6).project.camera.yaw, 0) << "an animation takes the turntable's place";
  EXPECT_FLOAT_EQ(shot_at({with(moving(), {"output.turn=camera"})}, 6).project.camera.yaw, 90);
}

TEST(Framing, HoldsEveryPoseAndKeyedPlaceAllTheWayRound) {
  for (const char* turn : {"output.turn=camera", "output.turn=object"}) {
    const Project project = keyed(with(showing(still(), worm(12)), {turn, "camera.pitch=20", "output.frames=240"}),
                                  {"models.model.position@0=0,0,0", "models.model.position@100=1,1,0"});
    float farthest = 0;
    for (int frame = 0; frame < 240; ++frame) {
      const Shot shot = shot_at({project}, frame);
      const Stance stance = stances_in(shot, stage_of(shot.project))[0];
      const glm::mat4 view = view_from_model(shot.project.camera) * stance.scene_from_model;
      for (const glm::vec3 vertex : posed_vertices(*project.subjects[0].model, stance.clips, stance.seconds)) {
        const glm::vec3 seen = moved(view, vertex);
        farthest = std::max(farthest,
                            2 * focal_length(project.camera) * std::max(std::abs(seen.x), std::abs(seen.y)) / -seen.z);
      }
    }
    EXPECT_TRUE(farthest > 0.7 && farthest < 0.92) << turn << " " << farthest;
  }
}

class Keying : public testing::Test {
 protected:
  void set(std::string_view setting) {
    editor.edit([&](Project& project) { project = with(project, {setting}); });
  }
  void toggle(std::span<const std::string_view> paths) {
    editor.edit([&](Project& project) { toggle_keys(project, paths, editor.playhead.frame()); });
  }
  Camera shown() const { return editor.shot().project.camera; }

  Editor editor{{still()}};
};

TEST_F(Keying, AChangeToAKeyedParameterSetsAKeyAndScrubbingIsNoEdit) {
  toggle(std::array{"layers.paint.opacity"sv});
  editor.end_step();
  editor.playhead.go_to(20);
  set(".opacity=0");
  editor.end_step();
  EXPECT_EQ(editor.length(), 96);
  EXPECT_EQ(clip_length(with(editor.project(), {"output.fps=60"})), 240);
  const Project both = editor.project();
  editor.playhead.go_to(10);
  editor.edit([](Project& /*as the panel does each frame*/) {});
  EXPECT_TRUE(editor.project() == both);
  EXPECT_NEAR(editor.shot().project.style.layers[0].opacity, 50, 1e-3);

  editor.duplicate_layer();
  EXPECT_EQ(editor.project().keys.size(), 2);
  editor.remove_layer();
  EXPECT_TRUE(editor.project() == both);
  editor.undo();
  EXPECT_THAT(key_times(editor.project().keys), ElementsAre(0));
}

TEST_F(Keying, TheViewHoldsWhenTheFirstKeyStopsTheTurntable) {
  editor.playhead.go_to(12);
  editor.navigate([](Project& project, double /*seconds*/) { pan(project, {0.1, 0}); });
  const Camera before = shown();
  EXPECT_FLOAT_EQ(before.yaw, 45);
  EXPECT_NEAR(before.pivot.x, -before.pivot.z, 1e-5) << "it pans across the view that is shown";
  toggle(kCameraPaths);
  EXPECT_TRUE(shown() == before);
  toggle(kCameraPaths);
  EXPECT_TRUE(editor.project().keys.empty() && shown() == before);
}

TEST_F(Keying, LookingRoundAKeyedCameraChangesNothingUntilItIsKeyed) {
  set("output.turn=camera");
  editor.playhead.go_to(24);
  editor.key_camera();
  EXPECT_FLOAT_EQ(shown().yaw, 90);
  const Project one_key = editor.project();
  const auto look_from = [&](int frame) {
    editor.playhead.go_to(frame);
    editor.tick(0);
    editor.navigate([](Project& project, double /*seconds*/) { orbit(project, {0.1, 0.1}); });
    editor.tick(0);
    return shown();
  };
  EXPECT_GT(std::abs(look_from(30).pitch), 10);
  EXPECT_TRUE(editor.project() == one_key);
  editor.playhead.go_to(31);
  editor.tick(0);
  EXPECT_EQ(shown().pitch, 0);

  const Camera chosen = look_from(40);
  editor.key_camera();
  EXPECT_LT(glm::distance(eye_position(shown()), eye_position(chosen)), 1e-4);
  editor.playhead.go_to(60);
  set("camera.fov=50");
  for (const std::string_view path : kCameraPaths) EXPECT_EQ(editor.project().keys.find(path)->second.keys.size(), 3);
}

TEST_F(Keying, TheProjectsCameraOutlastsALookThroughTheFiles) {
  editor = Editor({with(moving(), {"camera.yaw=50"})});
  for (const char* step : {"camera.from=rider", ".length=9", "camera.from="}) set(step);
  EXPECT_TRUE(editor.project().camera == with(moving(), {"camera.yaw=50"}).camera);
}

TEST_F(Keying, ATakeKeepsAParametersKeysUpToWhereItIsTakenOver) {
  editor = Editor({keyed(still(), {"layers.paint.opacity@0=0", "layers.paint.opacity@48=100"})});
  editor.start_take();
  editor.tick(1);
  set(".opacity=10");
  editor.tick(0.1);
  editor.tick(1);
  editor.stop_take();
  EXPECT_NEAR(opacity_at(editor.project(), 12), 25, 1e-3);
  EXPECT_EQ(opacity_at(editor.project(), 40), 10);
}

TEST_F(Keying, ATakeFromASlowUnevenViewportIsSmoothAtAnyRate) {
  const Project first = editor.project();
  editor.start_take();
  Random random(1);
  double seconds = 0;
  while (seconds < 5) {
    const double gap = random.between(0.1F, 0.5F);
    seconds += gap;
    editor.edit([&](Project& project) { project.camera.yaw = wrap_angle(60 * seconds + random.between(-3, 3)); });
    if (seconds > 3) set("light.fixed=on");
    editor.tick(gap);
    editor.end_step();
  }
  const float end = shown().yaw;
  editor.stop_take();
  for (const int fps : {24, 60}) {
    const Project project = with(editor.project(), {"output.fps=" + std::to_string(fps)});
    const auto yaw = [&](int frame) { return shot_at({project}, frame).project.camera.yaw; };
    EXPECT_NEAR(clip_length(project), seconds * fps + 1, fps / 24.0 + 0.5);
    EXPECT_TRUE(std::abs(yaw(0)) < 1e-3 && std::abs(yaw(clip_length(project)) - end) < 1e-3);
    // From one sample to the next, the speed was anything from 0 to 120.
    for (int frame = fps / 2; frame < 4 * fps; ++frame)
      ASSERT_NEAR(wrap_angle(yaw(frame + 1) - yaw(frame)) * static_cast<float>(fps), 60, 12) << frame;
    EXPECT_TRUE(!keyed_at(project, 2 * fps).light.fixed && keyed_at(project, 4 * fps).light.fixed);
  }
  EXPECT_EQ(editor.project().keys.at("camera.pitch").keys.size(), 2);
  editor.undo();
  EXPECT_TRUE(same_but_for_view(editor.project(), first));
}

TEST_F(Keying, APauseInATakeStaysStill) {
  editor.start_take();
  for (int tick = 0; tick < 20; ++tick) editor.tick(0.1);
  set("camera.yaw=90");
  editor.tick(0.1);
  editor.stop_take();
  EXPECT_EQ(keyed_at(editor.project(), 36).camera.yaw, 0);
  EXPECT_NEAR(keyed_at(editor.project(), editor.length()).camera.yaw, 90, 1e-3);
}

TEST(Options, ThereAndBackMirrorsTheKeysInTime) {
  const TempFolder folder;
  ASSERT_EQ(run_scumble(folder,
                        "new proxy:box --key light.strength@0:in=10 --key light.strength@12:hold=90 --key "
                        "light.strength@24=50 --there-and-back -o a.scumble")
                .status,
            0);
  const Project project = open_file(folder / "a.scumble", {});
  EXPECT_EQ(clip_length(project), 48);
  for (const int frame : {0, 5, 11, 13, 23})
    EXPECT_NEAR(keyed_at(project, 48 - frame).light.strength, keyed_at(project, frame).light.strength, 1e-3) << frame;
}

TEST(Options, KeysClipsAndModelsAreSavedAndPlayAgain) {
  const TempFolder folder;
  folder.write("cube.obj", kCubeObj);
  const std::string options =
      "'" SCUMBLE_SOURCE_DIR
      "/assets/examples/beach-ball.glb' --add cube.obj --set models.cube.scale=0.2 --size 96x64 "
      "--style classic --clip bounce --speed 8 --hold 2 --key light.direction@0=1,0,0 --key "
      "light.direction@0.25s:hold=-1,0,0";
  ASSERT_EQ(run_scumble(folder, "new " + options + " -o p.scumble").status, 0);
  ASSERT_EQ(run_scumble(folder, "render " + options + " -o a.avi").status, 0);
  ASSERT_EQ(run_scumble(folder, "render p.scumble -o b.avi").status, 0);
  const std::vector<Image> frames = decode_video(folder / "a.avi");
  ASSERT_EQ(frames.size(), 7);
  EXPECT_TRUE(frames == decode_video(folder / "b.avi") && frames[0] == frames[1] && frames[1] != frames[2]);
  for (const char* wrong : {"--clip Walk", "--camera A", "--passes z", "--key camera.yaw=3", "--key output.fps@1=3"}) {
    const Outcome outcome = run_scumble(folder, std::string("render p.scumble -o c.avi ") + wrong);
    EXPECT_EQ(outcome.status, 2) << outcome.err;
  }
}

}  // namespace
}  // namespace scumble::test
