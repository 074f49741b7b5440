#include <fmt/format.h>
#include <gmock/gmock.h>

#include "io/model_file.h"
#include "support/files.h"

namespace scumble::test {
namespace {

using testing::AllOf, testing::Contains, testing::ElementsAre, testing::HasSubstr, testing::IsEmpty;

std::string array(std::string_view name, std::string_view values) {
  return fmt::format("{}: *{} {{\na: {}\n}}\n", name, std::ranges::count(values, ',') + 1, values);
}

std::string vector(std::string_view name, std::string_view values) {
  return fmt::format("P: \"{}\", \"Vector3D\", \"\", \"A\", {}\n", name, values);
}

std::string number(std::string_view name, double value, std::string_view type = "double") {
  return fmt::format("P: \"{}\", \"{}\", \"\", \"\", {}\n", name, type, value);
}

std::string properties(const std::string& lines) { return "Properties70: {\n" + lines + "}\n"; }

std::string shift_matrix(std::string_view name, std::string_view shift) {
  return array(name, fmt::format("1,0,0,0,0,1,0,0,0,0,1,0,{},1", shift));
}

// Writes a small ASCII FBX. Each object is known by its number, and the root is 0.
class Fbx : public testing::Test {
 protected:
  static constexpr int64_t kSecond = 46186158000;

  int add(std::string_view kind, std::string_view name, std::string_view type, std::string_view body, int parent,
          std::string_view property = "") {
    objects += fmt::format("{}: {}, \"{}::{}\", \"{}\" {{\n{}}}\n", kind, ++last, kind, name, type, body);
    if (parent >= 0) link(last, parent, property);
    return last;
  }

  void link(int child, int parent, std::string_view property = "") {
    links += property.empty() ? fmt::format("C: \"OO\",{},{}\n", child, parent)
                              : fmt::format("C: \"OP\",{},{}, \"{}\"\n", child, parent, property);
  }

  int node(std::string_view name, const std::string& lines = "", int parent = 0) {
    return add("Model", name, "Mesh", "Version: 232\n" + properties(lines), parent);
  }

  // The unit square in the plane z = 0. Its points are numbered anticlockwise from the origin.
  int square(int parent, const std::string& more = "") {
    return add("Geometry", "", "Mesh",
               array("Vertices", "0,0,0,1,0,0,1,1,0,0,1,0") + array("PolygonVertexIndex", "0,1,2,-4") + more, parent);
  }

  static std::string layer(std::string_view kind, std::string_view mapping, const std::string& values) {
    return fmt::format(
        "LayerElement{0}: 0 {{\nMappingInformationType: \"{1}\"\nReferenceInformationType: \"{3}\"\n{2}}}\n"
        "Layer: 0 {{\nLayerElement: {{\nType: \"LayerElement{0}\"\nTypedIndex: 0\n}}\n}}\n",
        kind, mapping, values, kind == "Material" ? "IndexToDirect" : "Direct");
  }

  int material(const std::string& name) {
    const int parent = node(name);
    square(parent, layer("Material", "AllSame", array("Materials", "0")));
    return add("Material", name, "", properties(vector("DiffuseColor", "1,0.5,0")), parent);
  }

  int texture(int material, const std::string& file, std::string_view property = "DiffuseColor") {
    return add("Texture", file, "", "RelativeFilename: \"" + file + "\"\n", material, property);
  }

  // From `start` to `start` + 2 seconds. Returns its layer.
  int clip(std::string_view name, int start = 0) {
    const std::string span =
        fmt::format("P: \"LocalStart\", \"KTime\", \"\", \"\", {}\nP: \"LocalStop\", \"KTime\", \"\", \"\", {}\n",
                    start * kSecond, (start + 2) * kSecond);
    return add("AnimationLayer", "", "", "", add("AnimationStack", name, "", properties(span), -1));
  }

  // Two keys, 2 seconds apart.
  void key(int layer, int target, std::string_view property, const std::string& part, std::string_view values,
           int start = 0) {
    const int curves = add("AnimationCurveNode", "", "", "", layer);
    link(curves, target, property);
    const std::string times = fmt::format("{},{}", start * kSecond, (start + 2) * kSecond);
    add("AnimationCurve", "", "", array("KeyTime", times) + array("KeyValueFloat", values), curves, "d|" + part);
  }

  // It moves the square's third point. Returns its channel.
  int shape(int deformer, std::string_view shift, bool has_normals = true) {
    const int channel =
        add("Deformer", "", "BlendShapeChannel", "DeformPercent: 0\n" + array("FullWeights", "100"), deformer);
    add("Geometry", "", "Shape",
        array("Indexes", "2") + array("Vertices", shift) + (has_normals ? array("Normals", "0,0,0") : ""), channel);
    return channel;
  }

  std::string text() const {
    return "FBXHeaderExtension: {\nFBXVersion: 7400\n}\nGlobalSettings: {\n" +
           properties(settings + number("TimeMode", 11, "enum")) + "}\nObjects: {\n" + objects + "}\nConnections: {\n" +
           links + "}\n";
  }

  Model read() const { return read_model(folder.write("model.fbx", text())); }

  static void expect_point(const Model& model, size_t point, double seconds, glm::dvec3 expected) {
    ASSERT_FALSE(model.rig.clips.empty());
    ASSERT_LT(point, model.rig.points.size());
    const glm::dvec3 found = posed_points(model.rig, pose_at(model.rig, std::array{0U}, seconds))[point];
    EXPECT_LT(glm::distance(found, expected), 1e-4) << found.x << " " << found.y << " " << found.z << " at " << seconds;
  }

  TempFolder folder;
  std::string objects, links, settings;
  int last = 0;
};

TEST_F(Fbx, KeepsItsUnitsAndNamesAndStandsUpright) {
  settings = number("UpAxis", 2, "int") + number("UnitScaleFactor", 100);
  square(node("floor", vector("Lcl Translation", "0,0,5") + vector("GeometricScaling", "2,3,1")));
  const Model model = read();
  EXPECT_LT(glm::distance(model.mesh.file_min, {0, 5, -3}) + glm::distance(model.mesh.file_max, {2, 5, 0}), 1e-6);
  EXPECT_EQ(model.mesh.vertices.size(), 4);
  EXPECT_NEAR(model.mesh.vertices[0].normal.y, 1, 1e-6);
  EXPECT_THAT(model.objects, ElementsAre("floor"));
  EXPECT_EQ(model.mesh.pieces[0].object, 0);
  EXPECT_FALSE(model.materials[0].color);
  EXPECT_THAT(model.warnings, IsEmpty());
}

TEST_F(Fbx, ClipsAreInSecondsFromTheirStartAndHaveTidyNames) {
  const int box = node("box", vector("Lcl Translation", "0,7,0"));
  square(box);
  key(clip("Armature|Walk", 3), box, "Lcl Translation", "X", "0,10", 3);
  key(clip("Other|Walk|BaseLayer"), box, "Lcl Scaling", "X", "1,2");
  const Model model = read();
  ASSERT_EQ(model.rig.clips.size(), 2);
  EXPECT_EQ(model.rig.clips[0].name, "Walk");
  EXPECT_EQ(model.rig.clips[1].name, "Walk 2");
  EXPECT_NEAR(model.rig.clips[0].seconds, 2, 1e-6);
  expect_point(model, 0, 0.5, {2.5, 7, 0});
  EXPECT_THAT(model.warnings, Contains(HasSubstr("bake")));
}

TEST_F(Fbx, TurnsAboutItsPivot) {
  const int door = node(
      "door", vector("Lcl Translation", "10,0,0") + vector("RotationPivot", "1,1,0") + vector("PreRotation", "0,0,90"));
  square(door);
  key(clip("open"), door, "Lcl Rotation", "Z", "0,90");
  const Model model = read();
  expect_point(model, 0, 0, {12, 0, 0});
  expect_point(model, 0, 2, {12, 2, 0});
  expect_point(model, 2, 1, {11, 1, 0});
}

TEST_F(Fbx, AJointsOrientationCountsOnce) {
  const int joint = node("joint", vector("Lcl Translation", "10,5,0") + vector("PreRotation", "0,0,90"));
  square(joint);
  const int layer = clip("bend");
  key(layer, joint, "Lcl Rotation", "Z", "0,90");
  key(layer, joint, "Lcl Translation", "Z", "0,4");
  const Model model = read();
  expect_point(model, 1, 0, {10, 6, 0});
  expect_point(model, 1, 2, {9, 5, 4});
}

TEST_F(Fbx, APostRotationTurnsBackward) {
  const int layer = clip("move");
  const std::string turned = vector("PostRotation", "0,0,90");
  const int still = node("still", turned);
  const int keyed = node("keyed", turned);
  const int pivoted = node("pivoted", turned + vector("ScalingPivot", "1,1,1"));
  for (const int parent : {still, keyed, pivoted}) square(node("square", "", parent));
  for (const int parent : {keyed, pivoted}) key(layer, parent, "Lcl Rotation", "X", "0,90");
  const Model model = read();
  EXPECT_NEAR(model.mesh.file_min.y, -1, 1e-5);
  EXPECT_NEAR(model.mesh.file_max.y, 0, 1e-5);
  for (const size_t point : {1, 5, 9}) expect_point(model, point, 0, {0, -1, 0});
}

TEST_F(Fbx, AnAxisWithoutKeysKeepsItsValue) {
  const int box = node(
      "box", vector("Lcl Translation", "0,7,0") + vector("RotationPivot", "1,0,0") + vector("Lcl Rotation", "180,0,0"));
  square(box);
  const int layer = clip("slide");
  key(layer, box, "Lcl Translation", "X", "0,10");
  key(layer, box, "Lcl Rotation", "Z", "0,90");
  expect_point(read(), 3, 2, {12, 6, 0});
}

TEST_F(Fbx, AGeometricOffsetMovesWithItsNode) {
  const int box = node("box", vector("Lcl Translation", "0,7,0") + vector("GeometricTranslation", "3,0,0"));
  square(box);
  key(clip("turn"), box, "Lcl Rotation", "Z", "0,90");
  expect_point(read(), 0, 2, {0, 10, 0});
}

TEST_F(Fbx, AClipMayMissAllTheKeysOfACurve) {
  const int box = node("box");
  square(box);
  const int layer = clip("late", 10);
  key(layer, box, "Lcl Translation", "X", "0,0");
  key(layer, box, "Lcl Scaling", "X", "1,3", 10);
  expect_point(read(), 1, 1, {2, 0, 0});
}

TEST_F(Fbx, TwoKeysMakeAWholeTurn) {
  const int wheel = node("wheel");
  square(wheel);
  key(clip("spin"), wheel, "Lcl Rotation", "Z", "0,360");
  const Model model = read();
  expect_point(model, 1, 0.5, {0, 1, 0});
  expect_point(model, 1, 1.5, {0, -1, 0});
}

TEST_F(Fbx, ASkinDeepInTheSceneBlendsSixBones) {
  const int group = node("group", "", node("world", vector("Lcl Translation", "100,0,0")));
  const int skin = add("Deformer", "", "Skin", "", square(node("body", vector("Lcl Translation", "0,20,0"), group)));
  const int layer = clip("rise");
  for (int i = 0; i < 6; ++i) {
    const int bone = node(fmt::format("bone{}", i), vector("Lcl Translation", "0,1,0"), group);
    link(bone, add("Deformer", "", "Cluster",
                   array("Indexes", "0") + array("Weights", "0.1") + shift_matrix("Transform", "0,19,0") +
                       shift_matrix("TransformLink", "100,1,0"),
                   skin));
    key(layer, bone, "Lcl Translation", "Z", fmt::format("0,{}", i));
  }
  const Model model = read();
  expect_point(model, 0, 2, {100, 20, 2.5});
  expect_point(model, 1, 2, {101, 20, 0});
}

TEST_F(Fbx, BlendShapesFollowTheirOwnKeys) {
  const int deformer = add("Deformer", "", "BlendShape", "", square(node("face")));
  const int layer = clip("smile");
  key(layer, shape(deformer, "0,0,4"), "DeformPercent", "DeformPercent", "0,100");
  key(layer, shape(deformer, "8,0,0"), "DeformPercent", "DeformPercent", "0,100", 1);
  const Model model = read();
  expect_point(model, 2, 1, {1, 1, 2});
  expect_point(model, 2, 2, {5, 1, 4});
  expect_point(model, 1, 2, {1, 0, 0});
  EXPECT_EQ(model.mesh.file_max, glm::dvec3(1, 1, 0));
}

TEST_F(Fbx, ADroppedBlendShapeIsAWarning) {
  shape(add("Deformer", "", "BlendShape", "", square(node("face"))), "0,0,4", false);
  EXPECT_THAT(read().warnings, ElementsAre(HasSubstr("1 of the FBX's 1 blend shapes")));
}

TEST_F(Fbx, InBetweenShapesAndSharedNamesAreWarnings) {
  const int face = node("face");
  const int channel = shape(add("Deformer", "", "BlendShape", "", square(face)), "0,0,4");
  add("Geometry", "", "Shape", array("Indexes", "2") + array("Vertices", "0,0,1") + array("Normals", "0,0,0"), channel);
  node("face");
  key(clip("hold"), face, "Lcl Translation", "X", "1,1");
  EXPECT_THAT(read().warnings, ElementsAre(HasSubstr("in-between"), HasSubstr("several objects are called \"face\"")));
}

TEST_F(Fbx, ACameraLooksDownItsX) {
  square(node("box"));
  add("NodeAttribute", "", "Camera",
      properties(number("FieldOfView", 90) + number("AspectWidth", 200) + number("AspectHeight", 100)),
      node("shot", vector("Lcl Translation", "-5,0,0")));
  const Rig rig = read().rig;
  ASSERT_EQ(rig.cameras.size(), 1);
  EXPECT_EQ(rig.cameras[0].name, "shot");
  EXPECT_NEAR(rig.cameras[0].fov, 53.13, 0.01);
  const glm::dmat4 place = pose_at(rig, {}, 0).file_from_node[rig.cameras[0].node];
  EXPECT_LT(glm::distance(place * glm::dvec4(0, 1, -5, 1), {0, 1, 0, 1}), 1e-6);
}

TEST_F(Fbx, ReadsColoursTexturesAndCutOuts) {
  Image picture({2, 2}, Pixel(0, 200, 0, 255));
  picture.at(1, 0).a = 0;
  folder.write("textures/Leaf.png", picture);
  material("plain");
  texture(material("lost"), "gone.png");
  const int leaf = material("leaf");
  texture(leaf, "C:\\art\\leaf.png");
  texture(leaf, "C:\\art\\leaf.png", "TransparentColor");
  // One red pixel, as a PPM in base 64.
  add("Video", "", "Clip", "RelativeFilename: \"in.ppm\"\nContent: , \"UDYgMSAxIDI1NQr/AAA=\"\n",
      texture(material("inner"), "in.ppm"));
  square(node("tinted"), layer("Color", "ByPolygonVertex", array("Colors", "0,0,1,1,0,0,1,1,0,0,1,1,0,0,1,1")));
  const Model model = read();
  ASSERT_EQ(model.materials.size(), 5);
  EXPECT_EQ(model.materials[0].color, glm::vec3(1, 0.5, 0));
  EXPECT_THAT(model.warnings, ElementsAre(HasSubstr("gone.png")));
  EXPECT_TRUE(model.materials[2].is_cutout);
  ASSERT_TRUE(model.materials[3].texture);
  EXPECT_EQ(model.materials[3].texture->at(0, 0), Pixel(255, 0, 0, 255));
  EXPECT_EQ(model.materials[4].color, glm::vec3(1));
  EXPECT_EQ(model.mesh.vertices.back().color, Pixel(0, 0, 255, 255));
}

TEST_F(Fbx, AnArtistsMaterialMayBeCalledDefaultMaterial) {
  folder.write("red.png", Image({1, 1}, Pixel(255, 0, 0, 255)));
  const int own = material("DefaultMaterial");
  EXPECT_EQ(read().materials.at(0).color, glm::vec3(1, 0.5, 0));
  texture(own, "red.png");
  objects.replace(objects.find("1,0.5,0"), 7, "0.8,0.8,0.8");
  EXPECT_TRUE(read().materials.at(0).texture);
}

TEST_F(Fbx, AKeyThatWouldTakeAllMemoryIsRefused) {
  const int wheel = node("wheel");
  square(wheel);
  key(clip("spin"), wheel, "Lcl Rotation", "Z", "0,1e24");
  EXPECT_THAT(failure_of([&] { read(); }), AllOf(HasSubstr("model.fbx"), HasSubstr("too much memory")));
}

TEST_F(Fbx, DamagedFilesAreRefusedByName) {
  using namespace std::string_literals;
  const int box = node("box");
  square(box);
  const std::string whole = text();
  link(box, node("lid", "", box));
  const std::string header = "Kaydara FBX Binary  \0\x1a\0\xe8\x1c\0\0"s;
  const std::string lie = header + "\x3a\0\0\0\1\0\0\0\x11\0\0\0\1Vd\xff\xff\xff\x1f\1\0\0\0\4\0\0\0abcd"s;
  std::string nested;
  for (int i = 0; i < 200000; ++i) nested += "a:{";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", "not an FBX"},
      {whole.substr(0, whole.size() - 9), "cut off"},
      {whole.substr(0, whole.find("Connections")), "cut off"},
      {whole + std::string(100000, '{'), "cut off"},
      {whole + nested + std::string(nested.size() / 3, '}'), "seems damaged"},
      {text(), "seems damaged"},
      {lie.substr(0, 45), "cut off"},
      {lie + std::string(13, '\0'), "cannot be read"},
      {"FBXHeaderExtension: {\nFBXVersion: 6100\n}\nConnections: {\n}\n", "old format"}};
  for (const auto& [bytes, reason] : cases) {
    const auto path = folder.write("bad.fbx", bytes);
    EXPECT_THAT(failure_of([&] { read_model(path); }), AllOf(HasSubstr("bad.fbx"), HasSubstr(reason)));
  }
}

}  // namespace
}  // namespace scumble::test
