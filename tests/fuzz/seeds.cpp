#include "fuzz/seeds.h"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <fmt/core.h>
#include <meshoptimizer.h>

#include "assets/generators/glb_writer.h"
#include "editor/stroke_script.h"
#include "io/files.h"
#include "io/open_file.h"
#include "io/project_file.h"
#include "param/field_text.h"
#include "project/fields.h"
#include "support/files.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

using namespace std::string_literals;

constexpr std::array kStrokeLines{"symmetry=x brush=dot color=#ffffff size=14 900,500 1000,560,0.5",
                                  "tool=hair strands=3 size=1 frame=2 camera.yaw=90 950,400 960,300",
                                  "tool=comb 900,500 1000,560"};

GlbWriter rigged_triangle() {
  GlbWriter glb;
  const size_t corners = glb.accessor(3, {0, 0, 0, 1, 0, 0, 0, 1, 0});
  const size_t times = glb.accessor(1, {0, 1, 2});
  const size_t quads = glb.accessor(4, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1});
  const size_t indices = glb.accessor<uint16_t>(1, {0, 1, 2});
  glb.json["meshes"][0]["primitives"][0] = {
      {"attributes",
       {{"POSITION", corners},
        {"NORMAL", corners},
        {"COLOR_0", quads},
        {"TEXCOORD_0", glb.accessor<int16_t>(2, {0, 0, 999, 0, 0, 999}, true)},
        {"JOINTS_0", glb.accessor<uint8_t>(4, {0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 1})},
        {"WEIGHTS_0", quads}}},
      {"indices", indices},
      {"mode", 4},
      {"material", 0},
      {"targets", {{{"POSITION", glb.json["accessors"].size()}}}}};
  glb.add("accessors", nlohmann::json::parse(R"({"count": 3, "type": "VEC3", "componentType": 5126, "sparse":
      {"count": 2, "indices": {"bufferView": 3, "componentType": 5123}, "values": {"bufferView": 0}}})"));
  glb.json["bufferViews"][0]["byteStride"] = 12;
  glb.json.update(nlohmann::json::parse(R"({
      "scenes": [{"nodes": [0, 3]}], "skins": [{"joints": [1, 2]}], "cameras": [{"perspective": {"yfov": 1}}],
      "nodes": [{"mesh": 0, "skin": 0, "children": [1]}, {"children": [2], "scale": [1, 2, 1]},
                {"camera": 0, "matrix": [1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,5,1]},
                {"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}}}],
      "materials": [{"alphaMode": "MASK", "pbrMetallicRoughness": {"baseColorFactor": [1, 0.5, 1, 1],
          "baseColorTexture": {"index": 0, "extensions": {"KHR_texture_transform": {"scale": [2, 2]}}}}}],
      "textures": [{"source": 0, "sampler": 0}], "samplers": [{"wrapS": 33648}],
      "images": [{"uri": "data:image/x-portable-pixmap;base64,UDYgMSAxIDI1NQphYmM="}]})"));
  glb.key(0, 1, "rotation", times, quads, "STEP");
  glb.key(0, 2, "translation", glb.accessor(1, {0.5}), corners, "CUBICSPLINE");
  glb.key(0, 0, "weights", times, times);
  return glb;
}

GlbWriter with_meshopt(GlbWriter glb) {
  std::vector<unsigned char> packed(meshopt_encodeVertexBufferBound(3, 12));
  packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), glb.binary.data(), 3, 12));
  nlohmann::json packing = glb.json["bufferViews"][glb.view(packed)];
  packing.update({{"mode", "ATTRIBUTES"}, {"filter", "NONE"}, {"count", 3}, {"byteStride", 12}});
  glb.json["bufferViews"][0]["extensions"]["EXT_meshopt_compression"] = packing;
  return glb;
}

GlbWriter with_draco(GlbWriter glb) {
  draco::TriangleSoupMeshBuilder builder;
  builder.Start(1);
  const int position = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
  builder.SetAttributeValuesForFace(position, draco::FaceIndex(0), glb.binary.data(), &glb.binary[12], &glb.binary[24]);
  draco::EncoderBuffer packed;
  draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &packed);
  glb.json["meshes"][0]["primitives"][0]["extensions"]["KHR_draco_mesh_compression"] = {
      {"bufferView", glb.view({packed.data(), packed.size()})}, {"attributes", {{"POSITION", 0}}}};
  return glb;
}

}  // namespace

std::vector<std::string> brush_seeds() {
  const auto cell = [](char depth) {
    return "\0\0\0\x20\0\0\0\2\0\0\0\3\0\0\0\2\0\0\0"s + depth + "GIMP\0\0\0\x19tip\0"s +
           "\xff\x20\x80\xff\x10\x90\xf0\x40\0\0\0\0\xff\xff\xff\xff\x30\x30\x30\xc0\xa0\x10\x10\x08"s.substr(
               0, size_t{6} * depth);
  };
  return {cell(1), cell(4), "\0\0\0\x14\0\0\0\1\0\0\0\2\0\0\0\1\0\0\0\1\x40\xff"s,
          "A title\n3 ncells:3 dim:1 rank0:3 sel0:random\n" + cell(1) + cell(4) + cell(1)};
}

std::vector<std::string> fbx_seeds() { return {read_file(SCUMBLE_SOURCE_DIR "/tests/fixtures/rigged.fbx")}; }

std::vector<std::string> gltf_seeds() {
  return {rigged_triangle().bytes(), with_meshopt(rigged_triangle()).bytes(), with_draco(rigged_triangle()).bytes()};
}

// The first letter picks the format. An OBJ is its own material file too.
std::vector<std::string> mesh_seeds() {
  const std::string ply_head =
      "element vertex 3\nproperty char x\nproperty char y\nproperty char z\nproperty uchar red\n"
      "property uchar green\nproperty uchar blue\nelement face 1\n"
      "property list uchar char vertex_indices\nend_header\n";
  const std::string one = "\0\0\x80\x3f"s;
  const std::string obj =
      "0mtllib input.obj\nnewmtl a\nKd 0,5 1 0\nmap_Kd -s 2 2 -clamp on skin.png\nmap_d skin.png\no dart\nusemtl a\n"
      "v 0 0 0 1 0 0\nv 1 10 0 0 1 0\nv 0 9 1 0 0 1\nv -1 10 0 1 1 1\nvt 0 1\nvn 0 0 1\nf 1/1/1 2/1/1 3//1 \\\n-1\n";
  const std::string strips =
      "1ply\nformat ascii 1.0\ncomment TextureFile skin.png\nelement vertex 3\nproperty float x\nproperty float y\n"
      "property float z\nproperty float s\nproperty float t\nelement tristrips 1\n"
      "property list int int vertex_indices\nend_header\n0 0 0 0 0\n1 0 0 1 0\n0 1 0 0 1\n5 0 1 2 0 -1\n";
  const std::string solid =
      "2solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 "
      "0\nendloop\nendfacet\nendsolid\n";
  return {obj,
          "0v 0 0 0\nv 1 0 0\nv 0 1 2\n#MRGB ffff0033ff00ff00ff0000ff\n",
          "1ply\nformat ascii 1.0\n" + ply_head + "0 0 0 9 9 9\n1 0 0 255 0 0\n0 1 0 0 99 0\n3 0 1 2\n",
          "1ply\nformat binary_big_endian 1.0\n" + ply_head + "\0\0\0zzz\1\0\0yyy\0\1\0ghi\3\0\1\2"s,
          strips,
          solid,
          "2" + std::string(80, 'x') + "\1\0\0\0"s + std::string(24, '\0') + one + std::string(12, '\0') + one +
              std::string(6, '\0'),
          "3x;y;z;r;g;b\n0;0;0;255;0;0\n1,5;0;0;0;255;0\n0;1;2;0;0;255\n",
          "30 0 0 7 0 0 1\n1 0 0 8 0 1 0\n0 1 nan 9 1 0 0\n0 1 1 9 1 0 0\n"};
}

std::vector<std::string> picture_seeds() {
  const TempFolder folder;
  run_shell(
      fmt::format("cd {} && ffmpeg -f lavfi -i testsrc2=size=16x8:rate=1:duration=1 a.jpg b.tga c.bmp d.gif "
                  "e.webp -lossless 1 f.webp g.png -pix_fmt gray16be h.png -rle 0 i.tga j.tif -pix_fmt gray16le "
                  "-compression_algo deflate k.tif",
                  folder.path().string()));
  std::vector<std::string> seeds{"8BPS\0\1\0\0\0\0\0\0\0\3\0\0\0\1\0\0\0\2\0\x08\0\3"s + std::string(14, '\0') +
                                 "!~!z!~"};
  for (const std::string& name : folder.names()) seeds.push_back(read_file(folder / name));
  return seeds;
}

std::vector<std::string> project_seeds() {
  const TempFolder folder;
  Project project = open_file("proxy:box", blank_project());
  project.style.layers.resize(1);
  StrokeScript script(project);
  for (const char* line : kStrokeLines) script.run(line);
  write_project(folder / "a.scumble", project);
  const std::string whole = read_file(folder / "a.scumble");
  return {R"({"format": 1, "model": "proxy:box", "layers": [{"name": "hand", "kind": "painted"}], )" +
              whole.substr(whole.find("\"hand_brushes\"")),
          read_file(SCUMBLE_SOURCE_DIR "/tests/fixtures/format-1.scumble"),
          R"({"format": 1, "style": "relit", "models": [{"file": "proxy:relief", "relinked": {"a": "b"}}], // a note
              "paintings": [""], "keys": {"light.direction": [{"at": 0, "value": [1, 0, 1]},
                                                              {"at": 2, "value": "0,1,1", "ease": "linear"}]}})"};
}

// Text that starts with a space is strokes. Any other line is a key if it has an @, and else a setting.
std::vector<std::string> setting_seeds() {
  constexpr size_t kLinesEach = 2;
  Project project = open_file("proxy:box", in_style({}, "classic"));
  std::vector<std::string> seeds;
  for (size_t count = 0; const Field& field : all_fields(project)) {
    if (count++ % kLinesEach == 0) seeds.emplace_back();
    seeds.back() += fmt::format("{}={}\n", field.path, value_text(field));
  }
  seeds.emplace_back("camera.yaw@0=10\ncamera.yaw@1.5s:linear=80\nlight.direction@9=0,1,1\noutput.fps=24000/1001");
  for (const char* line : kStrokeLines) seeds.push_back(" "s + line);
  return seeds;
}

}  // namespace scumble::test
