// Every parameter does something to the picture.
#include <gtest/gtest.h>

#include <map>

#include "core/text.h"
#include "project/fields.h"
#include "support/files.h"
#include "support/hands.h"
#include "support/pictures.h"
#include "support/reliefs.h"
#include "support/rigs.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

// For each path: what must be set for it to apply, with spaces between; then its new value.
using Trials = std::map<std::string, std::pair<std::string, std::string>>;

Trials trials_in_classic(const std::string& map) {
  return {{".visible", {"", "false"}},
          {".count", {"", "2500"}},
          {".length", {"", "6"}},
          {".width", {"", "3"}},
          {".brush", {"", "dab"}},
          {".sheet", {"", "paper"}},
          {".sheet_cut", {".sheet=paper", "5"}},
          {".opacity", {"", "50"}},
          {".perspective", {"camera.distance=3", "100"}},
          {".back_faces", {"", "fade"}},
          {".seed", {"", "2"}},
          {".orientation.mode", {"", "v"}},
          {".orientation.axis", {".orientation.mode=axis", "1,0,0"}},
          {".orientation.map", {".orientation.mode=map", map}},
          {".orientation.threshold", {".orientation.mode=edges", "0"}},
          {".orientation.angle", {"", "45"}},
          {".size.length_by", {"", "light"}},
          {".size.length_range", {".size.length_by=facing", "10,50"}},
          {".size.width_by", {"", "light"}},
          {".size.width_range", {".size.width_by=facing", "10,50"}},
          {".size.map", {".size.width_by=texture", map}},
          {".jitter.angle", {"", "60"}},
          {".jitter.size", {"", "60"}},
          {".jitter.position", {"", "2"}},
          {".jitter.hue", {"", "30"}},
          {".jitter.saturation", {"", "50"}},
          {".jitter.value", {"", "40"}},
          {".jitter.mirror", {"", "false"}},
          {".jitter.boil", {"", "1"}},
          {".reference.color", {".reference.blur=5", "particle"}},
          {".reference.size", {".size.width_by=light", "particle"}},
          {".reference.orientation", {".reference.blur=5", "particle"}},
          {".reference.blur", {"", "0"}},
          {"shading.contrast", {"", "3"}},
          {"shading.bare", {"", "#2040ff"}},
          {"canvas.color", {"", "#ffffff"}},
          {"light.direction", {"", "1,0,0"}},
          {"light.fixed", {"camera.yaw=60", "true"}},
          {"output.transparent", {"", "true"}},
          {"output.turntable", {"", "90"}},
          {"output.frames", {"", "12"}},
          {"output.seconds", {"", "1"}},
          {"output.fps", {"", "12"}},
          {"spin.yaw", {"", "30"}},
          {"spin.pitch", {"output.turntable=0", "30"}},
          {"spin.roll", {"output.turntable=0", "30"}},
          {"camera.yaw", {"", "40"}},
          {"camera.pitch", {"", "40"}},
          {"camera.roll", {"", "40"}},
          {"camera.distance", {"", "9"}},
          {"camera.pivot", {"", "0.3,0,0"}},
          {"camera.fov", {"", "80"}},
          {"camera.orthographic", {"camera.fov=80", "true"}},
          {"camera.up", {"", "z"}}};
}

Trials trials_at_defaults(const std::string& map) {
  const std::string glaze = ".blend=glaze canvas.paper=rough canvas.color=#ffffff";
  const std::string around = ".on=surroundings camera.pitch=8";
  return {{".kind", {"", "fill"}},
          {".solo", {".visible=false", "true"}},
          {".on", {"", "everything"}},
          {".only", {"", "nothing"}},
          {".except", {"", "*"}},
          {".blend", {"", "screen"}},
          {".blur", {".kind=fill", "2"}},
          {".density", {"", "60"}},
          {".grow", {".mask.tone=60,100 .mask.softness=80", "100"}},
          {".shadowed", {"", "false"}},
          {".order", {"", "depth"}},
          {".orientation.curve", {".length=20", "0"}},
          {".orientation.swirl", {"", "80"}},
          {".orientation.swirl_size", {"", "15"}},
          {".orientation.follow", {"", "0"}},
          {".orientation.stop", {"", "0"}},
          {".jitter.broken", {"", "80"}},
          {".jitter.facets", {"", "40"}},
          {".jitter.shared", {"", "100"}},
          {".jitter.push", {"", "3"}},
          {".paint.relief", {"", "100"}},
          {".paint.gloss", {".paint.relief=150", "100"}},
          {".paint.streaks", {"", "100"}},
          {".paint.wetness", {"", "100"}},
          {".paint.dryness", {"", "90"}},
          {".wash.rim", {glaze, "200"}},
          {".wash.granulation", {glaze, "100"}},
          {".wash.dilute", {glaze + " .mask.tone=0,50 .mask.softness=60", "true"}},
          {".wash.bleed", {glaze, "100"}},
          {".color.saturation", {"", "0,30"}},
          {".color.value", {"", "0,50"}},
          {".color.steps", {"", "3"}},
          {".color.tint", {".color.tint_amount=50", "#00ff00"}},
          {".color.tint_amount", {"", "50"}},
          {".mask.tone", {"", "0,50"}},
          {".mask.value", {"", "0,40"}},
          {".mask.cast", {"", "50,100"}},
          {".mask.inside", {"", "5,25"}},
          {".mask.softness", {".mask.tone=0,50", "90"}},
          {".mask.facing", {"", "0,40"}},
          {"shading.mellow", {"shading.bare=#ff0000", "0"}},
          {"ground.fade", {around, "5"}},
          {".mask.detail", {"", "20"}},
          {".mask.shine", {"", "50"}},
          {".mask.focus", {"focus.radius=0.2", "100"}},
          {".mask.every", {"", "4"}},
          {"overall.stroke_size", {"", "200"}},
          {"overall.detail", {"", "200"}},
          {"overall.variation", {"", "300"}},
          {"overall.thickness", {"", "300"}},
          {"edges.looseness", {"", "100"}},
          {"edges.lost", {"", "100"}},
          {"shading.ramp", {"", "#000000,#80ff80"}},
          {"shading.lift", {"shading.bare=#403020", "100"}},
          {"shading.ambient", {"", "0"}},
          {"shading.shadows", {"", "0"}},
          {"shading.shadow_softness", {".kind=fill", "6"}},
          {"shading.occlusion", {"", "0"}},
          {"shading.reflection", {"", "100"}},
          {"shading.highlight", {"", "100"}},
          {"shading.highlight_size", {"", "80"}},
          {"shading.palette", {"", map}},
          {"shading.palette_strength", {"shading.palette=" + map, "10"}},
          {"backdrop.sky", {around, "#ff0000"}},
          {"backdrop.cloud", {around, "#ff0000"}},
          {"backdrop.clouds", {around, "100"}},
          {"backdrop.hills", {around, "10"}},
          {"backdrop.hill", {around + " backdrop.hills=10", "#00ff00"}},
          {"backdrop.harmony", {around, "0"}},
          {"backdrop.vignette", {around, "100"}},
          {"ground.visible", {around, "false"}},
          {"ground.color", {around, "#0000ff"}},
          {"ground.reach", {around, "100"}},
          {"canvas.paper", {"canvas.relief=60", "rough"}},
          {"canvas.paper_size", {"canvas.paper=rough canvas.relief=60", "150"}},
          {"canvas.relief", {"canvas.paper=rough", "100"}},
          {"focus.point", {".mask.focus=100 focus.radius=0.3", "0,0,0.8"}},
          {"focus.radius", {".mask.focus=100", "0.2"}},
          {"focus.strength", {".mask.focus=100 focus.radius=0.2", "0"}}};
}

Trials trials_in_ink(const std::string& map) {
  const std::string hatched = ".kind=hatching .hatch.spacing=2 .ink.width=0.6";
  const std::string outlined = ".kind=outline .outline.width=1";
  const std::string found = ".kind=outline .outline.envelope=none .ink.width=1";
  return {{".ink.color", {hatched, "#00ff00"}},
          {".ink.local", {hatched, "100"}},
          {".ink.width", {hatched, "0.3"}},
          {".ink.pressure", {outlined, "100"}},
          {".ink.softness", {hatched, "100"}},
          {".ink.fade", {hatched, "100"}},
          {".hatch.pattern", {hatched, "stipple"}},
          {".hatch.mode", {hatched, "contour"}},
          {".hatch.texture", {hatched, map}},
          {".hatch.texture_size", {hatched + " .hatch.texture=pen", "150"}},
          {".hatch.spacing", {hatched, "3"}},
          {".hatch.angle", {hatched, "-20"}},
          {".hatch.follow", {hatched, "0"}},
          {".hatch.directions", {hatched, "1"}},
          {".hatch.cross", {hatched, "90"}},
          {".hatch.tones", {hatched, "90,10"}},
          {".hatch.own_color", {hatched, "0"}},
          {".hatch.swell", {hatched, "100"}},
          {".hatch.wobble", {hatched, "0"}},
          {".outline.envelope", {outlined, "none"}},
          {".outline.width", {outlined, "0.3"}},
          {".outline.broken", {outlined, "100"}},
          {".outline.by_light", {outlined, "-50"}},
          {".outline.by_depth", {outlined, "100"}},
          {".outline.steps", {found, "0"}},
          {".outline.creases", {found + " .outline.materials=false .outline.colors=0", "0"}},
          {".outline.materials", {found + " .outline.creases=0 .outline.colors=0", "false"}},
          {".outline.colors", {found + " .outline.creases=0 .outline.materials=false", "0"}}};
}

// Of a ball that is carried along and stretched, with a second beside it.
Trials trials_in_motion() {
  return {{".trail", {"", "200"}},
          {"models.model.visible", {"", "false"}},
          {"models.model.clip", {"", "none"}},
          {"models.model.speed", {"", "3"}},
          {"models.model.start", {"", "0.3"}},
          {"models.model.loop", {"models.model.start=1", "false"}},
          {"models.other.fit", {"", "true"}},
          {"models.other.position", {"", "0,1,0"}},
          {"models.other.rotation", {"", "0,70,0"}},
          {"models.other.scale", {"", "2"}},
          {"camera.from", {"", "rider"}},
          {"hold.pose", {"", "2"}},
          {"hold.camera", {"output.turn=camera", "2"}},
          {"output.turn", {"", "object"}}};
}

Trials trials_by_hand() {
  return {
      {"layers.hand.hand.lit", {"", "0"}},     {"layers.hand.hand.weight", {"", "200"}},
      {"layers.hand.hand.reveal", {"", "50"}}, {".mask.painted", {"", "shows"}},
      {"models.model.proxy", {"", "ghost"}},   {"models.model.keeps_scatter", {"models.model.proxy=removed", "true"}}};
}

Trials trials_of_lights() {
  Trials trials{{"light.strength", {"", "40"}}, {"light.color", {"", "#ff0000"}}};
  for (const std::string light : {"light2", "light3", "light4"}) {
    const std::string on = ".kind=fill camera.yaw=60 " + light + ".strength=100";
    trials.insert({{light + ".strength", {".kind=fill", "100"}},
                   {light + ".direction", {on, "-1,0,0.3"}},
                   {light + ".color", {on, "#00ff00"}},
                   {light + ".fixed", {on, "true"}}});
  }
  return trials;
}

Trials trials_in_relief(const std::string& map) {
  const std::string glass = "relief.clear=100,100 relief.background=" + map;
  const std::string land = "relief.kind=map";
  return {{"relight.basis", {"", "stepped"}},
          {"relight.time", {"relight.basis=bilinear", "100"}},
          {"relight.bands", {"relight.basis=stepped", "2"}},
          {"relight.band_softness", {"relight.basis=stepped", "100"}},
          {"relight.falloff", {"relief.shadows=0", "clamped"}},
          {"relight.range", {"", "50,100"}},
          {"relight.shade", {"", "#ff0000"}},
          {"relight.glow", {"", "#000000"}},
          {"relief.normals", {"", map}},
          {"relief.height", {"", map}},
          {"relief.background", {"relief.clear=100,100", map}},
          {"relief.foreground", {glass, map}},
          {"relief.transparency", {"relief.background=" + map, map}},
          {"relief.scale", {"", "3"}},
          {"relief.flip_green", {"relief.normals=" + map, "true"}},
          {"relief.invert", {"", "true"}},
          {"relief.kind", {"", "map"}},
          {"relief.black", {"", "unknown"}},
          {"relief.farthest", {"", "sky"}},
          {"relief.shadows", {"", "0"}},
          {"relief.scatter", {"", "8"}},
          {"relief.framing", {"output.width=200", "whole"}},
          {"relief.tints", {land, "#0000ff"}},
          {"relief.fade", {land, "0"}},
          {"relief.contours", {land + " output.width=600 output.height=600", "100"}},
          {"relief.clear", {"", "80,100"}},
          {"relief.index", {glass, "0.6"}},
          {"relief.thickness", {glass, "60"}},
          {"relief.reflection", {glass, "-100"}},
          {"relief.medium", {glass, "water"}},
          {"relief.mirror", {glass + " relief.medium=water", "70"}},
          {"relief.fresnel", {glass, "0:100"}},
          {"relief.gloss", {glass, "10"}},
          {"relief.shine", {glass, "0"}},
          {"relief.ripples", {glass + " relief.medium=water", "100"}}};
}

void try_each(const Project& base, const Trials& trials) {
  use_driver();
  Renderer renderer;
  for (const auto& [path, trial] : trials) {
    Project before = base;
    for (const std::string_view setting : split(trial.first, ' ')) {
      if (!setting.empty()) before = with(before, {setting});
    }
    const Project after = with(before, {path + "=" + trial.second});
    EXPECT_GT(difference(paint(renderer, shot_at({before}, 3)), paint(renderer, shot_at({after}, 3))).largest, 10)
        << path;
  }
}

class EachParameter : public testing::Test {
 protected:
  EachParameter() {
    Image noise({8, 8});
    for (size_t i = 0; i < 64; ++i) noise.pixels[i] = Pixel(i * 97, i * 59, i * 31, 255);
    map = folder.write("map.png", noise);
  }
  TempFolder folder;
  std::string map;
};

TEST_F(EachParameter, HasATrial) {
  Trials trials = trials_in_classic(map);
  trials.merge(trials_at_defaults(map));
  trials.merge(trials_in_ink(map));
  trials.merge(trials_in_motion());
  trials.merge(trials_by_hand());
  trials.merge(trials_of_lights());
  trials.merge(trials_in_relief(map));
  Project project = blank_relief();
  project.style.layers.resize(1);
  EXPECT_EQ(trials.size() + 7, all_fields(project).size())
      << "all need one, but those of size and quality in frame_painter_test.cpp";
}

TEST_F(EachParameter, ChangesAPictureInClassic) {
  try_each(with(project_of(two_balls(), {}), {".count=1500", ".reference.blur=4"}), trials_in_classic(map));
}

TEST_F(EachParameter, ChangesAPictureInMotion) {
  Project project = showing(one_layer(sphere()), moving_ball());
  Soup other;
  add_sphere(other, {-2, 0, 0}, 0.5, kRed);
  project.subjects.push_back({.model = project_of(other).subjects[0].model, .name = "other"});
  try_each(project, trials_in_motion());
}

TEST_F(EachParameter, ChangesAPictureByHand) {
  try_each(drawn(one_layer(sphere()), {"size=8 60,160 260,160"}), trials_by_hand());
}

TEST_F(EachParameter, ChangesAPictureInRelief) {
  try_each(one_layer(sphere()), trials_of_lights());
  Project project =
      relief_of(depth_map({96, 96}, [](int x, int y) { return 1000 * ball_normal(x - 16, y - 16, 64).z; }));
  project.paintings = {held(Image({96, 96}, {200, 150, 110, 255}))};
  try_each(project, trials_in_relief(map));
}

TEST_F(EachParameter, ChangesAPictureInInk) {
  Soup other;
  add_sphere(other, {0.5, 0.3, 0.8}, 0.7, kBlue);
  Project project = one_layer(sphere());
  project.subjects.push_back({.model = project_of(other).subjects[0].model, .name = "other"});
  try_each(project, trials_in_ink(map));
}

TEST_F(EachParameter, ChangesAPictureAtTheDefaults) {
  try_each(with(one_layer(two_balls(), {}), {"light.direction=-0.4,0.1,0.9"}), trials_at_defaults(map));
}

}  // namespace
}  // namespace scumble::test
