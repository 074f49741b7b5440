#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "core/random.h"
#include "io/files.h"
#include "io/open_file.h"
#include "io/pending_file.h"
#include "io/project_file.h"
#include "param/field_text.h"
#include "project/camera.h"
#include "project/fields.h"
#include "project/keys.h"
#include "project/shot.h"
#include "support/files.h"
#include "support/parameter_page.h"
#include "support/randomize.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

using testing::AllOf, testing::HasSubstr;

TEST(Params, EachHasItsOwnPathHelpAndAValidDefault) {
  Project project = blank_project();
  std::set<std::string> paths;
  for (const Field& field : all_fields(project)) {
    EXPECT_TRUE(paths.insert(field.path).second) << field.path;
    EXPECT_TRUE(field.info->help.ends_with('.')) << field.path;
    EXPECT_NO_THROW(set_from_text(field, value_text(field))) << field.path;
  }
}

TEST(Params, TheReferencePageIsUpToDate) {
  const char* page = SCUMBLE_SOURCE_DIR "/docs/parameters.md";
  if (std::getenv("SCUMBLE_RENEW") != nullptr) write_file(page, parameter_page());
  EXPECT_TRUE(read_file(page) == parameter_page())
      << "docs/parameters.md is stale; renew it with: SCUMBLE_RENEW=1 ./run test -R ReferencePage";
}

TEST(Params, RangesMayBeLopsidedOrGivenAsOneNumber) {
  const auto layer = [](std::string_view setting) { return with(in_style({}, "classic"), {setting}).style.layers[0]; };
  EXPECT_EQ(layer(".jitter.angle=-10,+20").jitter.angle, (Range{-10, 20}));
  EXPECT_EQ(layer(".jitter.angle=8").jitter.angle, (Range{-8, 8}));
  EXPECT_EQ(layer(".size.width_range=80").size.width_range, (Range{80, 80}));
}

TEST(Params, ARampIsSortedAndItsPlacesMayBeLeftOut) {
  const auto ramp = [](std::string_view setting) { return with({}, {setting}).style.shading.ramp; };
  EXPECT_EQ(ramp("shading.ramp=#000000, #ff0000, #ffffff"), ramp("shading.ramp=100:#ffffff,0:#000000,50:#ff0000"));
  const Ramp two = ramp("shading.ramp=20:#000000,60:#c80000");
  EXPECT_TRUE(two.at(0).bytes.r == 0 && two.at(30).bytes.r == 50 && two.at(90).bytes.r == 200);
}

TEST(ProjectFile, MayStartFromABuiltInStyle) {
  const TempFolder folder;
  Style wanted = read_style("pastel");
  wanted.canvas.relief = 7;
  EXPECT_TRUE(read_style(folder.write("s.json", R"({"format": 1, "style": "pastel", "canvas": {"relief": 7}})")) ==
              wanted);
}

TEST(Params, ABadValueIsRefusedWithWhatWouldDo) {
  const std::vector<std::pair<std::string, std::string>> cases{{".count=-1", "0 to 10000000"},
                                                               {"shading.ramp=0:#fff", "PLACE:#rrggbb"},
                                                               {"shading.ramp=120:#ffffff", "0 to 100"},
                                                               {"shading.ramp=", "1 to 8"},
                                                               {".count=1.5", "whole number"},
                                                               {".length=nan", "0.05 to 50"},
                                                               {".length=3,5", "0.05 to 50"},
                                                               {".length=", "0.05 to 50"},
                                                               {".jitter.size=150", "-100 to 200"},
                                                               {".back_faces=cull", "keep, fade"},
                                                               {".visible=maybe", "true or false"},
                                                               {"canvas.color=#12345", "#rrggbb"},
                                                               {"light.direction=1,0", "X,Y,Z"},
                                                               {".lenght=3", "layers.paint.length"}};
  for (const auto& bad : cases)
    EXPECT_THAT(failure_of([&] { with(blank_project(), {bad.first}); }), HasSubstr(bad.second));
}

TEST(ProjectFile, HoldsEveryParameterAndKeyExactly) {
  const TempFolder folder;
  for (uint64_t seed = 0; seed < 8; ++seed) {
    Random random(seed);
    Project project{.subjects = {{folder / "modèle \"1\" %s.obj"}, {.file = folder / "b.glb", .name = "b.c d"}},
                    .style = {.description = "<b>{x}</b>", .layers = {{.name = "a.b ~/"}, {.name = "top"}}}};
    for (const Field& field : all_fields(project)) randomize(field, random, folder / "my brush.png");
    for (const Field& field : all_fields(project)) {
      for (int i = 0; i < 2 && can_be_keyed(field.path); ++i) {
        Key key{i + random.unit() / 3.0, value_of(field.value), static_cast<Ease>(random.bits() % kEaseNames.size())};
        randomize(field_of(key, field), random, folder / "keyed.png");
        project.keys[field.path].set(key);
      }
    }
    write_project(folder / "p.scumble", project);
    EXPECT_TRUE(read_project(folder / "p.scumble") == project) << seed;
  }
}

TEST(ProjectFile, MovesWithItsFolder) {
  const TempFolder folder;
  const std::string brush = folder.write("old/brushes/b.png", Image({2, 2}, kWhite));
  write_project(folder / "old/p.scumble",
                with(open_file(folder.write("old/cube.obj", kCubeObj), in_style({}, "classic")),
                     {".brush=" + brush, ".sheet=paper"}));
  std::filesystem::rename(folder / "old", folder / "new");
  const Project moved = with(open_file(folder / "new/p.scumble", {}), {});
  EXPECT_EQ(moved.subjects[0].file, folder / "new/cube.obj");
  EXPECT_EQ(moved.style.layers[0].brush.source, folder / "new/brushes/b.png");
  EXPECT_EQ(moved.style.layers[0].sheet.source, "paper");
}

TEST(ProjectFile, KeepsLinksAndPermissions) {
  namespace fs = std::filesystem;
  const TempFolder folder;
  const fs::path saved = folder.write("work/p.scumble", "earlier");
  fs::permissions(saved, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(folder.write("store/cube.obj", kCubeObj), folder / "work/cube.obj");
  fs::create_symlink(saved, folder / "link.scumble");
  write_project(folder / "link.scumble", open_file(folder / "work/cube.obj", blank_project()));
  EXPECT_TRUE(fs::is_symlink(folder / "link.scumble"));
  EXPECT_EQ(fs::status(saved).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink("work/new.scumble", folder / "dangling.scumble");
  write_project(folder / "dangling.scumble", read_project(saved));
  EXPECT_EQ(read_file(folder / "work/new.scumble"), read_file(saved));
  for (const fs::path& path : {saved, folder / "link.scumble"})
    EXPECT_EQ(open_file(path, {}).subjects[0].file, folder / "work/cube.obj");
}

TEST(ProjectFile, ABadOneIsRefusedWithItsPlace) {
  const TempFolder folder;
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{\n\"format\": 1,,", "p.scumble:2:13: "},
      {"[1]", "no \"format\""},
      {R"({"format": 2})", "format 2, and this Scumble reads format 1; update Scumble"},
      {R"({"format": 1, "layers": []})", "at least one layer"},
      {R"({"format": 1, "layers": [{}]})", "no \"model\""},
      {R"({"format": 1, "layers": [{}, {}]})", "two layers"},
      {R"({"format": 1, "layers": [{"name": ""}]})", "name is empty"},
      {R"({"format": 1, "style": "fresco"})", "no style \"fresco\""},
      {R"({"format": 1, "layers": [{"name": 3}]})", "\"name\" must be text"},
      {R"({"format": 1, "layers": [{"kind": "mosaic"}]})", "mosaic"},
      {R"({"format": 1, "layers": [{"jitter": {"hue": [0, 999]}}]})", "layers.paint.jitter.hue"},
      {R"({"format": 1, "layers": [{}], "camera": {"yawn": 1}})", "camera.yawn"},
      {R"({"format": 1, "layers": [{}], "models": [{"name": "a"}]})", "no \"file\""},
      {R"({"format": 1, "layers": [{}], "models": [{"file": "a.obj"}, {"file": "b.obj", "name": "a"}]})", "two models"},
      {R"({"format": 1, "layers": [{}], "keys": {"camera.yaw": 3}})", "the keys of camera.yaw"},
      {R"({"format": 1, "layers": [{}], "keys": {"camera.yaw": [{"at": 0, "valu": 1}]}})", "the keys of camera.yaw"},
      {R"({"format": 1, "layers": [{}], "keys": {"camera.yaw": [{"at": -1, "value": 1}]}})", "from 0 to"},
      {R"({"format": 1, "layers": [{}], "keys": {"camera.fov": [{"at": 0, "value": 0}]}})", "1 to 150"},
      {R"({"format": 1, "layers": [{}], "keys": {"camera.fov": [{"at": 0, "value": 9, "ease": "x"}]}})", "no easing"},
      {R"({"format": 1, "layers": [{}], "keys": {"output.fps": [{"at": 0, "value": 9}]}})", "takes no keys"},
      {std::string(100'000, '['), "too deeply"}};
  for (const auto& bad : cases) {
    EXPECT_THAT(failure_of([&] { read_project(folder.write("p.scumble", bad.first)); }),
                AllOf(HasSubstr("p.scumble"), HasSubstr(bad.second)));
  }
}

TEST(ProjectFile, ARefusalGivesTheLineAndColumn) {
  const TempFolder folder;
  // The fault starts at the ^.
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("layers": [{"name": "é"}, {"jitter": {"size": 1, ^"hue": 999}}])", "layers.paint.jitter.hue cannot be"},
      {R"("layers": [{"name": "é\"", ^"len\"gth": 3}])", "no parameter"},
      {R"("layers": [{"length": 3, /* again */ ^"length": 4}])", "\"length\" is given twice"},
      {R"("layers": [{"jitter.hue": 3, "jitter": {^"hue": 4}}])", "jitter.hue is given twice"},
      {R"("layers": [{^"brush": null}])", "layers.paint.brush cannot be null"},
      {R"("layers": [{"name": "a"}, {^"name": "a"}])", "two layers"},
      {R"("style": "oil", "canvas": {^"relief": null})", "canvas.relief cannot be null"},
      {R"("style": "oil", ^"lights": {})", "no parameter \"lights\""},
      {R"("style": "oil", "models": [{"file": "a.obj", ^"relinked": [1]}])", "\"relinked\" must"},
      {R"("style": "oil", "keys": {"camera.fov": [{"at": 0, "value": 9}, ^{"at": 1, "value": 0}]})", "camera.fov"},
      {R"("style": "oil", "keys": {"camera.fov": [{"at": 0, "value": 9}, ^{"at": 0, "value": 8}]})", "two keys"}};
  for (const auto& [marked, cause] : cases) {
    const size_t mark = marked.find('^');
    const size_t column = mark + (marked.find("é") == std::string::npos ? 1 : 0);
    const std::string line = std::string(marked).erase(mark, 1);
    for (const char* start : {"{\n\"format\": 1,\n", "\xef\xbb\xbf{\r\n\"format\": 1,\r\n"}) {
      EXPECT_THAT(failure_of([&] { read_project(folder.write("a.scumble", start + line + "}")); }),
                  AllOf(HasSubstr("a.scumble:3:" + std::to_string(column) + ": "), HasSubstr(cause)));
    }
  }
}

// Each value of the file must come back when what was read is written again, beside any of a later Scumble's.
TEST(ProjectFile, ThoseOfFormat1OpenWhole) {
  const TempFolder folder;
  const std::filesystem::path fixtures = full_path(SCUMBLE_SOURCE_DIR "/tests/fixtures/");
  const Project project = with(open_file(fixtures / "format-1.scumble", {}), {});
  EXPECT_EQ(project.style.layers[0].brush.source, "chalk");
  EXPECT_EQ(project.camera.up, UpAxis::kZ);
  EXPECT_EQ(std::get<Range>(project.keys.at("layers.paint.jitter.hue").keys[0].value), (Range{-5, 30}));
  write_project(folder / "format-1.scumble", project);
  write_style(folder / "format-1.json", read_style(fixtures / "format-1.json"));
  EXPECT_THAT(read_file(folder / "format-1.scumble"), HasSubstr(R"("value": [0.25, 0.5, -1],)"));

  for (const char* name : {"format-1.scumble", "format-1.json"}) {
    const auto values_in = [&](const std::filesystem::path& place) {
      nlohmann::json values = nlohmann::json::parse(read_file(place / name)).flatten();
      for (nlohmann::json& value : values) {
        if (value.is_string() && value.get<std::string>().starts_with("../"))
          value = full_path(place / value.get<std::string>());
      }
      return values;
    };
    const nlohmann::json written = values_in(fixtures);
    nlohmann::json again = values_in(folder.path());
    EXPECT_GT(written.size(), 130);
    for (const auto& [path, value] : written.items()) EXPECT_EQ(again[path], value) << name << path;
  }
}

TEST(Styles, ClassicIsTheTextbookAlgorithm) {
  const Style style = read_style("classic");
  ASSERT_EQ(style.layers.size(), 1);
  const Layer& layer = style.layers[0];
  EXPECT_EQ(layer.name, "paint");
  EXPECT_EQ(layer.orientation.mode, OrientationMode::kNormal);
  EXPECT_TRUE(layer.size == StrokeSize{} && layer.size.length_by == SizeDriver::kNone && layer.perspective == 0);
  EXPECT_TRUE(layer.jitter ==
              (Jitter{.angle = {-14, 14}, .size = {}, .position = {}, .value = {-15, 15}, .broken = 0, .shared = 0}));
  EXPECT_EQ(layer.order, PaintOrder::kDepth);
  EXPECT_EQ(layer.back_faces, BackFaces::kKeep);
}

TEST(Camera, LookAtPutsTheEyeWhereItIsTold) {
  for (const UpAxis up : {UpAxis::kY, UpAxis::kZ}) {
    for (const glm::vec3 eye : {glm::vec3(3, 1, -2), glm::vec3(0.1, 5, 0.3), glm::vec3(-1, -1, 4)}) {
      Camera camera{.up = up};
      look_at(camera, eye, {0.1, 0.2, 0.3});
      EXPECT_LT(glm::distance(eye_position(camera), eye), 1e-5);
      EXPECT_LT(glm::length(glm::vec2(view_from_model(camera) * glm::vec4(0.1, 0.2, 0.3, 1))), 1e-5);
    }
  }
}

TEST(Camera, FramingHoldsTheModelTightlyAllTheWayRound) {
  Soup soup = sphere();
  add_sphere(soup, {4, 1, 0}, 0.5);
  for (const char* size : {"output.width=1000", "output.width=150"}) {
    const Project project = with(project_of(soup), {size, "camera.pitch=25"});
    const glm::vec2 half(0.5F * static_cast<float>(project.output.width) / 320, 0.5F);
    float farthest = 0;
    for (int frame = 0; frame < 96; ++frame) {
      const Camera camera = shot_at({project}, frame).project.camera;
      const glm::mat4 view = view_from_model(camera);
      for (const Vertex& vertex : project.subjects[0].model->mesh.vertices) {
        const glm::vec3 p = view * glm::vec4(vertex.position, 1);
        const glm::vec2 share = glm::abs(focal_length(camera) * glm::vec2(p) / p.z) / half;
        farthest = std::max({farthest, share.x, share.y});
      }
    }
    EXPECT_NEAR(farthest, 0.9, 0.01) << size;
  }
}

TEST(Camera, ATurntableLoopsWithoutRepeatingAFrameUnlessASpinReplacesIt) {
  const Project project = with(project_of(square()), {"output.frames=8", "camera.yaw=10"});
  EXPECT_FLOAT_EQ(shot_at({project}, 2).project.camera.yaw, 100);
  EXPECT_FLOAT_EQ(shot_at({project}, 7).project.camera.yaw, -35);
  const Camera spun = shot_at({with(project, {"spin.pitch=48"})}, 6).project.camera;
  EXPECT_FLOAT_EQ(spun.yaw, 10);
  EXPECT_FLOAT_EQ(spun.pitch, 12);
}

}  // namespace
}  // namespace scumble::test
