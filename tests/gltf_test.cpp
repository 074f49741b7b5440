#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <gmock/gmock.h>
#include <meshoptimizer.h>

#include "assets/generators/glb_writer.h"
#include "core/error.h"
#include "geometry/normals.h"
#include "io/files.h"
#include "io/model_file.h"
#include "support/files.h"

namespace scumble {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

// Each test starts from one triangle, with corners at the origin, x and y, and changes its JSON.
class Gltf : public testing::Test {
 protected:
  Gltf() {
    glb.accessor(3, {0, 0, 0, 1, 0, 0, 0, 1, 0});
    glb.accessor(2, {0, 0, 1, 0, 0, 1});
    set("/meshes", R"([{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}}]}])");
    set("/nodes", R"([{"mesh": 0}])");
  }

  void set(const std::string& pointer, std::string_view text) {
    glb.json[json::json_pointer(pointer)] = json::parse(text);
  }
  json& primitive() { return glb.json["meshes"][0]["primitives"][0]; }
  void attribute(const char* name, size_t accessor) { primitive()["attributes"][name] = accessor; }

  void use_material(std::string_view text) {
    set("/materials/0", text);
    primitive()["material"] = 0;
  }

  // One row of white, with these alphas.
  void use_texture(std::string_view material, const std::vector<uint8_t>& alphas) {
    Image picture({alphas.size(), 1}, Pixel(255));
    for (size_t i = 0; i < alphas.size(); ++i) picture.pixels[i].a = alphas[i];
    std::filesystem::remove(folder / "skin.png");
    folder.write("skin.png", picture);
    use_material(material);
    set("/materials/0/pbrMetallicRoughness/baseColorTexture/index", "0");
    set("/textures", R"([{"source": 0}])");
    set("/images", R"([{"uri": "skin.png"}])");
  }

  Model read() const { return read_model(folder.write("model.glb", glb.bytes())); }
  std::string failure() const {
    return test::failure_of([&] { read(); });
  }

  static std::vector<glm::dvec3> posed(const Model& model, double seconds, uint32_t clip = 0) {
    return posed_points(model.rig, pose_at(model.rig, {&clip, 1}, seconds));
  }

  // Of the middles of the four quarters of the texture: # where paint stays.
  static std::string cuts(const Model& model) {
    std::string marks;
    for (const float u : {0.125F, 0.375F, 0.625F, 0.875F}) marks += is_cut_away(model, 0, {u, 0.05F}) ? '.' : '#';
    return marks;
  }

  void add_everything();

  test::TempFolder folder;
  GlbWriter glb;
};

TEST_F(Gltf, ReadsABareTriangleWithNoColor) {
  const Model model = read();
  EXPECT_EQ(model.mesh.file_max, glm::dvec3(1, 1, 0));
  EXPECT_EQ(model.mesh.vertices[0].normal, glm::vec3(0, 0, 1));
  EXPECT_EQ(model.mesh.vertices[0].uv, glm::vec2(0, 1));
  EXPECT_FALSE(model.materials.at(0).color);
  EXPECT_THAT(model.warnings, testing::IsEmpty());
}

TEST_F(Gltf, PlacesEachNodeOfTheDefaultScene) {
  set("/nodes", R"([{"mesh": 0, "name": "child", "scale": [-2, 1, 1]},
                    {"mesh": 0, "name": "parent", "children": [0], "matrix": [1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,5,1]},
                    {"mesh": 0, "name": "elsewhere", "translation": [9, 9, 9]}])");
  EXPECT_EQ(read().mesh.triangles.size(), 3U);
  set("/scenes", R"([{"nodes": [2]}, {"nodes": [1]}])");
  set("/scene", "1");
  const Model model = read();
  EXPECT_THAT(model.objects, ElementsAre("child", "parent"));
  EXPECT_EQ(model.mesh.file_min, glm::dvec3(-2, 0, 5));
  EXPECT_EQ(model.mesh.file_max, glm::dvec3(1, 1, 5));
  for (const Vertex& vertex : model.mesh.vertices) EXPECT_EQ(vertex.normal, glm::vec3(0, 0, 1));
}

TEST_F(Gltf, PlacesGpuInstancesInsideTheirNode) {
  set("/nodes/0/scale", "[2, 2, 2]");
  glb.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = {
      {"TRANSLATION", glb.accessor(3, {0, 0, 0, 0, 0, 3})}, {"SCALE", glb.accessor(3, {1, 1, 1, 5, 1, 1})}};
  const Mesh mesh = read().mesh;
  EXPECT_EQ(mesh.triangles.size(), 2U);
  EXPECT_EQ(mesh.file_max, glm::dvec3(10, 2, 6));
}

TEST_F(Gltf, StripsAndFansFaceOneWayAndLinesAreRefused) {
  attribute("POSITION", glb.accessor(3, {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}));
  primitive()["attributes"].erase("TEXCOORD_0");
  for (const int mode : {5, 6}) {
    primitive()["mode"] = mode;
    if (mode == 6) primitive()["indices"] = glb.accessor<uint8_t>(1, {0, 1, 3, 2});
    const Mesh mesh = read().mesh;
    ASSERT_EQ(mesh.triangles.size(), 2U);
    for (const size_t triangle : {0, 1}) EXPECT_NEAR(area_vector(mesh.corners(triangle)).z, 1, 1e-6);
  }
  primitive()["mode"] = 3;
  EXPECT_THAT(failure(), testing::AllOf(HasSubstr("model.glb"), HasSubstr("lines")));
}

TEST_F(Gltf, PointsAloneAreACloudThatMoves) {
  primitive()["mode"] = 0;
  glb.key(0, 0, "translation", glb.accessor(1, {0, 1}), glb.accessor(3, {0, 0, 0, 0, 0, 4}));
  const Model cloud = read();
  EXPECT_TRUE(cloud.mesh.is_cloud);
  ASSERT_EQ(cloud.mesh.triangles.size(), 3U);
  const std::vector<glm::dvec3> corners = posed(cloud, 0.5);
  EXPECT_LT(glm::distance((corners[3] + corners[4] + corners[5]) / 3.0, {1, 0, 2}), 1e-6);

  set("/meshes/0/primitives/1", R"({"attributes": {"POSITION": 0}})");
  const Model faces = read();
  EXPECT_FALSE(faces.mesh.is_cloud);
  EXPECT_EQ(faces.mesh.triangles.size(), 1U);
  EXPECT_THAT(faces.warnings, ElementsAre(HasSubstr("points are left out")));
}

TEST_F(Gltf, PointsAreTheDiscsOfAnyCloudWhateverTheirUvs) {
  primitive()["mode"] = 0;
  use_texture(R"({"alphaMode": "MASK"})", {0, 255});
  const Model model = read();
  const Mesh same = read_model(folder.write("same.xyz", "0 0 0\n1 0 0\n0 1 0\n")).mesh;
  ASSERT_EQ(model.mesh.vertices.size(), same.vertices.size());
  for (size_t i = 0; i < same.vertices.size(); ++i) EXPECT_EQ(model.mesh.vertices[i].uv, same.vertices[i].uv);
  EXPECT_FALSE(model.materials[0].texture);
  EXPECT_THAT(model.warnings, ElementsAre(HasSubstr("a texture is left out: points")));
}

TEST_F(Gltf, AMeshWithNoNameTakesItsNearestAncestors) {
  set("/nodes", R"([{"mesh": 0}, {"children": [0]}, {"name": "hat", "children": [1]},
                    {"name": "man", "children": [2, 4]}, {"mesh": 1}, {"mesh": 0}])");
  set("/meshes/1", R"({"name": "coat", "primitives": [{"attributes": {"POSITION": 0}}]})");
  EXPECT_THAT(read().objects, ElementsAre("hat", "coat", "nodes[5]"));
}

TEST_F(Gltf, EachRepeatedNameIsCountedByItself) {
  set("/animations", R"([{"name": "a"}, {"name": "b 3"}, {"name": "b"}, {"name": "b"}, {"name": "b"}, {"name": "a"}])");
  std::string names;
  for (const Model model = read(); const Clip& clip : model.rig.clips) names += clip.name + ',';
  EXPECT_EQ(names, "a,b 3,b,b 2,b 4,a 2,");
}

TEST_F(Gltf, ReadsQuantizedStridedAndSparseNumbers) {
  attribute("POSITION", glb.accessor<int8_t>(3, {-128, 0, 0, 127, 0, 0, 0, 127, 0}, true));
  EXPECT_EQ(read().mesh.file_min, glm::dvec3(-1, 0, 0));

  const size_t padded = glb.accessor<int16_t>(4, {99, 0, 0, 0, 99, -300, 0, 0, 99, 0, 400, 0});
  json& accessor = glb.json["accessors"][padded];
  accessor.update({{"type", "VEC3"}, {"byteOffset", 2}});
  glb.json["bufferViews"].back()["byteStride"] = 8;
  attribute("POSITION", padded);
  EXPECT_EQ(read().mesh.file_min, glm::dvec3(-300, 0, 0));

  accessor["sparse"] = {{"count", 2},
                        {"indices", {{"bufferView", glb.view<uint8_t>({0, 2})}, {"componentType", 5121}}},
                        {"values", {{"bufferView", glb.view<int16_t>({0, 0, 7, 0, 8, 0})}}}};
  EXPECT_EQ(read().mesh.file_max, glm::dvec3(0, 8, 7));
  EXPECT_EQ(read().mesh.file_min.x, -300);
  accessor.erase("bufferView");
  EXPECT_EQ(read().mesh.file_min.x, 0);
}

TEST_F(Gltf, SkinsWithManyJointsAndCarelessWeights) {
  constexpr int kJoints = 300;  // a chain, each a unit along z from the last
  for (int joint = 1; joint <= kJoints; ++joint) {
    glb.add("nodes", {{"translation", {0, 0, 1}}});
    if (joint < kJoints) glb.json["nodes"][joint]["children"] = {joint + 1};
    glb.json["skins"][0]["joints"].push_back(joint);
  }
  set("/nodes/0", R"({"mesh": 0, "skin": 0, "translation": [50, 50, 50]})");
  attribute("JOINTS_0", glb.accessor<uint16_t>(4, {299, 9999, 0, 0, 9, 0, 0, 0, 4, 0, 0, 0}));
  attribute("WEIGHTS_0", glb.accessor(4, {0.5F, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0}));
  attribute("JOINTS_1", glb.accessor<uint8_t>(4, {0, 0, 0, 0, 0, 0, 0, 29, 0, 0, 0, 0}));
  attribute("WEIGHTS_1", glb.accessor<uint8_t>(4, {0, 0, 0, 0, 0, 0, 0, 255, 0, 0, 0, 0}, true));
  glb.key(0, kJoints, "translation", glb.accessor(1, {0, 2}), glb.accessor(3, {0, 0, 1, 8, 0, 1}));
  EXPECT_THAT(posed(read(), 1), ElementsAre(glm::dvec3(4, 0, 300), glm::dvec3(1, 0, 15), glm::dvec3(0, 1, 5)));

  std::vector<float> inverses;
  for (int joint = 1; joint <= kJoints; ++joint) {
    inverses.insert(inverses.end(), {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, static_cast<float>(-joint), 1});
  }
  glb.json["skins"][0]["inverseBindMatrices"] = glb.accessor(16, inverses);
  EXPECT_THAT(posed(read(), 1), ElementsAre(glm::dvec3(4, 0, 0), glm::dvec3(1, 0, 0), glm::dvec3(0, 1, 0)));
}

TEST_F(Gltf, EachNodeWeighsTheMorphsOfItsMesh) {
  primitive()["targets"] = {{{"POSITION", glb.accessor(3, {0, 0, 0, 0, 0, 1, 0, 0, 0})}},
                            {{"NORMAL", 0}},
                            {{"POSITION", glb.accessor(3, {0, 0, 0, 0, 0, 0, 0, 0, 10})}}};
  set("/meshes/0/weights", "[0.5, 0, 0]");
  set("/nodes/1", R"({"mesh": 0, "weights": [0, 0, 0.25]})");
  // The slopes in, the values and the slopes out, each for all three targets.
  glb.key(0, 0, "weights", glb.accessor(1, {0, 2}),
          glb.accessor(1, {9, 9, 9, 0, 9, 1, 1, 9, 0, 0, 9, 0, 1, 9, 0, 9, 9, 9}), "CUBICSPLINE");
  const Model model = read();
  EXPECT_EQ(model.mesh.file_max.z, 2.5);
  std::vector<double> depths;
  for (const glm::dvec3 point : posed(model, 1)) depths.push_back(point.z);
  EXPECT_THAT(depths, ElementsAre(0, 0.75, 5, 0, 0, 2.5));
}

TEST_F(Gltf, KeysReplacePartsOfAMatrixAndStepsHold) {
  set("/nodes/0/matrix", "[0,2,0,0, 3,0,0,0, 0,0,1,0, 7,7,7,1]");
  glb.key(0, 0, "translation", glb.accessor(1, {0, 1}), glb.accessor(3, {0, 0, 1, 0, 0, 2}), "STEP");
  const std::vector<glm::dvec3> points = posed(read(), 0.9);
  EXPECT_LT(glm::distance(points[1], {0, 2, 1}) + glm::distance(points[2], {3, 0, 1}), 1e-9);
}

TEST_F(Gltf, GivesClipsAndCamerasNamesOfTheirOwn) {
  set("/animations", R"([{"name": "walk"}, {"name": "walk"}, {"channels": [{"target": {"path": "pointer"}}]}])");
  set("/cameras", R"([{"perspective": {"yfov": 0.5235988}}, {"name": "plan", "orthographic": {}},
                      {"orthographic": {"ymag": 1.5}}])");
  set("/nodes", R"([{"mesh": 0, "children": [1]}, {"camera": 0, "name": "eye"}, {"camera": 0}, {"camera": 1},
                    {"camera": 2}])");
  set("/nodes/1/translation", "[0, 0, 4]");
  const Model model = read();
  const auto named = [](const char* name) { return testing::Field(&Clip::name, name); };
  EXPECT_THAT(model.rig.clips, ElementsAre(named("walk"), named("walk 2"), named("clip 3")));
  ASSERT_EQ(model.rig.cameras.size(), 3U);
  EXPECT_EQ(model.rig.cameras[2].height, 3);
  EXPECT_EQ(model.rig.cameras[0].name, "eye");
  EXPECT_EQ(model.rig.cameras[1].name, "camera 2");
  EXPECT_NEAR(model.rig.cameras[0].fov, 30, 1e-4);
  EXPECT_EQ(pose_at(model.rig, {}, 0).file_from_node[model.rig.cameras[0].node][3].z, 4);
  EXPECT_THAT(model.warnings,
              ElementsAre(HasSubstr("\"plan\" is left out: its view has no height"), HasSubstr("clip 3")));
}

TEST_F(Gltf, UnpacksDraco) {
  draco::TriangleSoupMeshBuilder builder;
  builder.Start(1);
  const int position = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
  const int color = builder.AddAttribute(draco::GeometryAttribute::COLOR, 3, draco::DT_UINT8);
  const std::array<glm::vec3, 3> corners{{{0, 0, 0}, {2, 0, 0}, {0, 3, 0}}};
  const glm::u8vec3 linear(255, 55, 0);
  builder.SetAttributeValuesForFace(position, draco::FaceIndex(0), corners.data(), &corners[1], &corners[2]);
  builder.SetPerFaceAttributeValueForFace(color, draco::FaceIndex(0), &linear);
  draco::EncoderBuffer packed;
  ASSERT_TRUE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &packed).ok());

  set("/accessors", R"([{"count": 3, "type": "VEC3", "componentType": 5126},
                        {"count": 3, "type": "VEC3", "componentType": 5121, "normalized": true}])");
  primitive()["attributes"] = {{"POSITION", 0}, {"COLOR_0", 1}};
  primitive()["extensions"]["KHR_draco_mesh_compression"] = {{"bufferView", glb.view({packed.data(), packed.size()})},
                                                             {"attributes", primitive()["attributes"]}};
  const Mesh mesh = read().mesh;
  EXPECT_EQ(mesh.file_max, glm::dvec3(2, 3, 0));
  EXPECT_EQ(mesh.vertices[0].color, Pixel(255, 128, 0, 255));
  glb.json["bufferViews"].back()["byteLength"] = packed.size() / 2;
  EXPECT_THAT(failure(), HasSubstr("KHR_draco_mesh_compression: its compressed data is damaged"));
}

TEST_F(Gltf, UnpacksMeshoptWithItsFilters) {
  set("/buffers/1", R"({"byteLength": 99, "extensions": {"EXT_meshopt_compression": {"fallback": true}}})");
  std::vector<unsigned char> packed(1000);
  // Makes the newest accessor read the first `length` of those bytes.
  const auto pack = [&](size_t length, const char* mode, const char* filter, size_t stride) {
    const size_t number = glb.view({reinterpret_cast<const char*>(packed.data()), length});
    json packing = glb.json["bufferViews"][number];
    packing.update({{"mode", mode}, {"filter", filter}, {"count", 3}, {"byteStride", stride}});
    glb.json["bufferViews"][number] = {{"buffer", 1},
                                       {"byteLength", 3 * stride},
                                       {"byteStride", stride},
                                       {"extensions", {{"EXT_meshopt_compression", packing}}}};
    glb.json["accessors"].back().update({{"bufferView", number}, {"count", 3}});
  };
  const auto pack_rows = [&](auto encode, int bits, const std::vector<float>& rows, const char* filter, size_t stride) {
    std::vector<uint32_t> filtered(9);
    encode(filtered.data(), 3, stride, bits, rows.data());
    pack(meshopt_encodeVertexBuffer(packed.data(), packed.size(), filtered.data(), 3, stride), "ATTRIBUTES", filter,
         stride);
  };
  attribute("POSITION", glb.accessor(3, {0, 0, 0}));
  pack_rows(meshopt_encodeFilterExp, 15, {0, 0, 0, 2.5F, 0, 0, 0, 3, 0}, "EXPONENTIAL", 12);
  attribute("NORMAL", glb.accessor<int8_t>(3, {0, 0, 0}, true));
  pack_rows(meshopt_encodeFilterOct, 8, {0, 0.6F, 0.8F, 0, 0, 0.6F, 0.8F, 0, 0, 0.6F, 0.8F, 0}, "OCTAHEDRAL", 4);
  const size_t times = glb.accessor(1, {0, 1, 2});
  glb.key(0, 0, "rotation", times, glb.accessor<int16_t>(4, {0, 0, 0, 0}, true));
  pack_rows(meshopt_encodeFilterQuat, 16, {0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 1}, "QUATERNION", 8);

  const std::array<unsigned, 3> indices{0, 1, 2};
  for (const bool is_sequence : {false, true}) {
    primitive()["indices"] = glb.accessor<uint16_t>(1, {0});
    pack(is_sequence ? meshopt_encodeIndexSequence(packed.data(), packed.size(), indices.data(), 3)
                     : meshopt_encodeIndexBuffer(packed.data(), packed.size(), indices.data(), 3),
         is_sequence ? "INDICES" : "TRIANGLES", "NONE", 2);
    const Model model = read();
    EXPECT_EQ(model.mesh.file_max, glm::dvec3(2.5, 3, 0));
    EXPECT_LT(glm::distance(model.mesh.vertices[0].normal, {0, 0.6F, 0.8F}), 0.02);
    EXPECT_LT(glm::distance(posed(model, 1)[1], {-2.5, 0, 0}), 1e-3);
  }
  json& packing = glb.json["bufferViews"].back()["extensions"]["EXT_meshopt_compression"];
  packing["count"] = 1'000'000'000;
  EXPECT_THAT(failure(), HasSubstr("more than its data can hold"));
  packing["byteStride"] = 3;
  EXPECT_THAT(failure(), HasSubstr("do not agree"));
}

TEST_F(Gltf, ColorsBecomeSrgb) {
  attribute("COLOR_0", glb.accessor(4, {1, 0.214F, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1}));
  EXPECT_EQ(read().mesh.vertices[0].color, Pixel(255, 127, 0, 255));
  EXPECT_EQ(read().materials[0].color, glm::vec3(1));
  for (const char* material :
       {R"({"pbrMetallicRoughness": {"baseColorFactor": [1, 0.214, 0, 0]}})",
        R"({"extensions": {"KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": [1, 0.214, 0, 1]}}})",
        R"({"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]}, "emissiveFactor": [1, 0.214, 0]})"}) {
    use_material(material);
    EXPECT_LT(glm::distance(read().materials[0].color.value_or(glm::vec3(0)), {1, 0.5F, 0}), 1e-3) << material;
  }
}

TEST_F(Gltf, BakesTheTextureTransformIntoTheChosenUvs) {
  attribute("TEXCOORD_1", glb.accessor(2, {1, 0, 0, 1, 0, 0}));
  use_texture(R"({"pbrMetallicRoughness": {"baseColorTexture": {"extensions": {"KHR_texture_transform":
                  {"texCoord": 1, "offset": [10, 20], "rotation": 1.5707963, "scale": [2, 3]}}}}})",
              {255});
  const Mesh mesh = read().mesh;
  EXPECT_LT(glm::distance(mesh.vertices[0].uv, {10, 1 - 18}), 1e-5);
  EXPECT_LT(glm::distance(mesh.vertices[1].uv, {13, 1 - 20}), 1e-5);
}

TEST_F(Gltf, CutsWhereTheAlphaModeSays) {
  const auto cuts_of = [&](std::string_view material, const std::vector<uint8_t>& alphas = {0, 51, 130, 255}) {
    use_texture(material, alphas);
    return cuts(read());
  };
  EXPECT_EQ(cuts_of("{}"), "####");
  EXPECT_EQ(read().materials[0].texture->pixels[0].a, 255);
  EXPECT_EQ(cuts_of(R"({"alphaMode": "MASK"})"), "..##");
  EXPECT_EQ(cuts_of(R"({"alphaMode": "MASK", "alphaCutoff": 0})"), "####");
  EXPECT_EQ(cuts_of(R"({"alphaMode": "MASK", "alphaCutoff": 0.2})"), ".###");
  EXPECT_EQ(cuts_of(R"({"alphaMode": "MASK", "alphaCutoff": 1})"), "...#");
  EXPECT_EQ(cuts_of(R"({"alphaMode": "MASK", "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.6]}})"), "...#");
  EXPECT_EQ(cuts_of(R"({"alphaMode": "BLEND"})"), "..##");
  EXPECT_EQ(cuts_of(R"({"alphaMode": "BLEND"})", {0, 10, 50, 60}), "..##");   // a faint decal
  EXPECT_EQ(cuts_of(R"({"alphaMode": "BLEND"})", {30, 30, 30, 90}), "####");  // glass
  EXPECT_EQ(cuts_of(R"({"alphaMode": "MASK"})", {0, 0, 0, 0}), "####");       // nothing would be left
}

TEST_F(Gltf, ABlackGlowKeepsTheShapeOfItsBaseTexture) {
  use_texture(R"({"alphaMode": "MASK", "emissiveFactor": [1, 1, 1],
                  "pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]}})",
              {0, 0, 255, 255});
  EXPECT_EQ(cuts(read()), "..##");
  folder.write("glow.png", Image({1, 1}, Pixel(255, 0, 0, 0)));
  set("/images/1/uri", "\"glow.png\"");
  set("/textures/1/source", "1");
  set("/materials/0/emissiveTexture/index", "1");
  EXPECT_EQ(cuts(read()), "..##");
  EXPECT_EQ(read().materials[0].texture->at(3, 0), Pixel(255, 0, 0, 255));
}

TEST_F(Gltf, RefusesTooManyPixelsByTheirHeaders) {
  folder.write("vast.ppm", "P6 16384 16384 255\n");  // a gigabyte once it is decoded
  const json bare = primitive();
  for (int i = 0; i < 5; ++i) {
    glb.add("images", {{"uri", "vast.ppm"}});
    glb.add("textures", {{"source", i}});
    glb.json["materials"][i]["pbrMetallicRoughness"]["baseColorTexture"]["index"] = i;
    (glb.json["meshes"][0]["primitives"][i] = bare)["material"] = i;
  }
  EXPECT_THAT(failure(), testing::AllOf(HasSubstr("images["), HasSubstr("more than Scumble can hold")));
}

TEST_F(Gltf, WrapsAsTheSamplerSays) {
  attribute("TEXCOORD_0", glb.accessor(2, {1, 0, 2, 0, 1, 1}));
  use_texture(R"({"alphaMode": "MASK"})", {0, 255, 255, 255});
  EXPECT_EQ(cuts(read()), ".###");
  set("/textures/0/sampler", "0");
  set("/samplers", R"([{"wrapS": 33648}])");
  EXPECT_EQ(cuts(read()), "###.");
  set("/samplers", R"([{"wrapS": 33071, "wrapT": 33648}])");
  EXPECT_EQ(cuts(read()), "####");
  EXPECT_THAT(read().materials[0].wrap, ElementsAre(Wrap::kClamp, Wrap::kMirror));
}

TEST_F(Gltf, DarkGlassIsPaleAndWhatIsWhollyClearIsLeftOut) {
  use_material(
      R"({"name": "pane", "alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 0.1]}})");
  EXPECT_GT(mean_color(read(), glm::vec3(0)).r, 0.5);
  set("/materials/0/pbrMetallicRoughness/baseColorFactor/3", "0");
  EXPECT_EQ(read().mesh.triangles.size(), 1U);
  set("/meshes/0/primitives/1", R"({"attributes": {"POSITION": 0}})");
  EXPECT_EQ(read().mesh.triangles.size(), 1U);
  EXPECT_THAT(read().warnings, ElementsAre(HasSubstr("\"pane\" is wholly clear")));
}

TEST_F(Gltf, MaterialsShareAPictureFromTheGlb) {
  use_texture("{}", {100});
  glb.json["images"][0] = {{"bufferView", glb.view(read_file(folder / "skin.png"))}};
  glb.add("materials", glb.json["materials"][0]);
  set("/meshes/0/primitives/1", R"({"attributes": {"POSITION": 0}, "material": 1})");
  const Model model = read();
  ASSERT_TRUE(model.materials.at(0).texture);
  EXPECT_EQ(model.materials[0].texture, model.materials.at(1).texture);
}

TEST_F(Gltf, OpensWithAWarningForATextureThatItCannotUse) {
  use_texture("{}", {255});
  folder.write("fur.ktx2", "no picture that we know");
  set("/textures/0", R"({"extensions": {"KHR_texture_basisu": {"source": 0}}})");
  set("/extensionsRequired", R"(["KHR_texture_basisu"])");
  for (const char* uri : {"fur.ktx2", "lost.png", "scheme://skin.png"}) {
    glb.json["images"][0]["uri"] = uri;
    const Model model = read();
    EXPECT_FALSE(model.materials[0].texture);
    EXPECT_THAT(model.warnings, ElementsAre(HasSubstr(uri)));
  }
}

TEST_F(Gltf, FindsBuffersHoweverTheirUrisAreSpelled) {
  folder.write("Data/é a+b.bin", glb.binary);
  folder.write("100%25.bin", glb.binary);
  for (const char* uri : {"Data/%C3%A9%20a+b.bin", "data\\é A+B.BIN", "100%25.bin",
                          "data:application/gltf-buffer;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}) {
    glb.json["buffers"][0]["uri"] = uri;
    primitive()["attributes"].erase("TEXCOORD_0");
    EXPECT_EQ(read_model(folder.write("model.gltf", "\xef\xbb\xbf" + glb.json.dump())).mesh.file_max,
              glm::dvec3(1, 1, 0));
  }
}

void Gltf::add_everything() {
  use_texture(R"({"alphaMode": "MASK", "alphaCutoff": 0.3})", {0, 255});
  primitive()["indices"] = glb.accessor<uint32_t>(1, {0, 1, 2});
  primitive()["targets"] = {{{"POSITION", 0}}};
  attribute("JOINTS_0", glb.accessor<uint8_t>(4, {0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}));
  attribute("WEIGHTS_0", glb.accessor(4, {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}));
  set("/nodes", R"([{"mesh": 0, "skin": 0, "children": [1]}, {"children": [2], "scale": [1, 1, 1]}, {"camera": 0}])");
  set("/skins", R"([{"joints": [1, 2]}])");
  set("/cameras", R"([{"perspective": {"yfov": 1}}])");
  const size_t times = glb.accessor(1, {0, 1, 2});
  glb.key(0, 1, "translation", times, 0);
  glb.key(0, 0, "weights", times, times);
}

TEST_F(Gltf, SaysWhatIsWrongAndWhere) {
  add_everything();
  const std::string not_a_number = std::to_string(glb.accessor(3, {0, 0, 0, 1, 0, 0, 0, NAN, 0}));
  const std::string falling = std::to_string(glb.accessor(1, {0, 2, 1}));
  const json sound = glb.json;
  const std::vector<std::array<std::string_view, 3>> faults{
      {"/asset/version", "\"1.0\"", "glTF 1.0"},
      {"/extensionsRequired", R"(["ACME_voxels"])", "needs the extension ACME_voxels"},
      {"/buffers/0/uri", "\"lost.bin\"", "buffers[0].uri: the file \"lost.bin\" was not found"},
      {"/buffers/0/uri", "\"scheme://model.glb\"", "is a URL"},
      {"/buffers/0/uri", "\"data:;base64,!!!!\"", "base64 is damaged"},
      {"/bufferViews/0/byteOffset", "4000000000", "bufferViews[0]: it needs 36 bytes from byte 4000000000"},
      {"/bufferViews/0/byteStride", "4", "accessors[0]: its rows are longer"},
      {"/accessors/0/count", "4", "accessors[0]: it needs 48 bytes"},
      {"/accessors/0/count", "2", "it uses vertex 2, and there are only 2"},
      {"/accessors/0", R"({"type": "VEC3", "count": 100000000})", "accessors[0]: its count is too large"},
      {"/accessors/1/count", "2", "TEXCOORD_0: it has 2 rows for 3 vertices"},
      {"/meshes/0/primitives/0/attributes/POSITION", not_a_number, "POSITION: one of its numbers is infinite"},
      {"/meshes/0/primitives/0/material", "7", "meshes[0].primitives[0].material: there is no materials[7]"},
      {"/nodes/2/children", "[0]", "nodes[0]: its parents go round in a circle"},
      {"/nodes/2/children", "[1]", "nodes[1] has a parent already"},
      {"/skins/0/joints", "[1]", "it uses joint 1, and skins[0] has only 1"},
      {"/animations/0/samplers/0/input", falling, "animations[0].samplers[0].input: its times run backward"},
      {"/animations/0/samplers/0/interpolation", "\"CUBICSPLINE\"", "it has 3 values, and its times need 9"}};
  for (const auto& [pointer, value, message] : faults) {
    glb.json = sound;
    set(std::string(pointer), value);
    EXPECT_THAT(failure(), testing::AllOf(HasSubstr("model.glb: "), HasSubstr(std::string(message))));
  }
}

TEST_F(Gltf, RefusesMoreCopiesThanMemoryHolds) {
  std::vector<uint8_t> indices(300'000);
  for (size_t i = 0; i < indices.size(); ++i) indices[i] = static_cast<uint8_t>(i % 3);
  primitive()["indices"] = glb.accessor(1, indices);
  for (int copy = 0; copy < 2000; ++copy) glb.add("nodes", {{"mesh", 0}});
  EXPECT_THAT(failure(), HasSubstr("200.1 million triangles, and the limit is"));
}

TEST_F(Gltf, RefusesAFileCutOffAnywhere) {
  const std::string whole = glb.bytes();
  for (size_t length = 0; length < whole.size(); length += 3) {
    EXPECT_THROW(read_model(folder.write("cut.glb", whole.substr(0, length))), Error) << length;
  }
}

TEST_F(Gltf, AnyOneWrongValueGivesAnErrorOrAModelThatPlays) {
  add_everything();
  const json sound = glb.json;
  const json leaves = sound.flatten();
  int refused = 0;
  for (const auto& leaf : leaves.items()) {
    for (const char* value : {"null", "-1", "0", "1", "2", "0.5", "4294967295", "1e300", "\"\"", "[]"}) {
      glb.json = sound;
      set(leaf.key(), value);
      try {
        const Model model = read();
        for (const glm::dvec3 point : posed(model, 0.5)) ASSERT_TRUE(std::isfinite(glm::length(point))) << leaf.key();
      } catch (const Error&) {
        ++refused;
      }
    }
  }
  EXPECT_GT(refused, 400);
}

}  // namespace
}  // namespace scumble
