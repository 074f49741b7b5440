#include "io/fbx_mesh.h"

#include <algorithm>

#include "geometry/normals.h"
#include "geometry/rigging.h"
#include "io/raw_model.h"

namespace scumble {
namespace {

using Influences = std::vector<Influence>;

// For each vertex; they sum to 1. One that no bone moves follows the mesh's own node.
std::vector<Influences> read_skin(const aiMesh& mesh, uint32_t node, const FbxNodes& nodes, Rig& rig) {
  std::vector<Influences> skin(mesh.mNumVertices);
  for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
    const auto joint = nodes.by_name.find(bone->mName.C_Str());
    if (joint == nodes.by_name.end() || bone->mNumWeights == 0) continue;
    for (const aiVertexWeight& share : std::span(bone->mWeights, bone->mNumWeights)) {
      if (share.mVertexId < skin.size() && share.mWeight > 0 && std::isfinite(share.mWeight))
        skin[share.mVertexId].push_back({static_cast<uint32_t>(rig.bones.size()), share.mWeight});
    }
    rig.bones.push_back({joint->second, from_assimp(bone->mOffsetMatrix)});
  }
  for (Influences& influences : skin) {
    if (influences.empty()) influences.push_back({static_cast<uint32_t>(rig.bones.size()), 1});
    normalize_weights(influences);
  }
  rig.bones.push_back({node});
  return skin;
}

glm::u8vec4 color_at(const aiMesh& mesh, size_t vertex) {
  if (!mesh.HasVertexColors(0)) return glm::u8vec4(255);
  const aiColor4D& color = mesh.mColors[0][vertex];
  const glm::vec3 rgb(color.r, color.g, color.b);
  return {is_finite(rgb) ? glm::round(255.0F * glm::clamp(rgb, 0.0F, 1.0F)) : glm::vec3(255), 255};
}

bool are_alike(const aiMesh& mesh, std::span<const Influences> skin, uint32_t a, uint32_t b) {
  const auto same_influence = [](Influence x, Influence y) { return x.bone == y.bone && x.weight == y.weight; };
  const auto same_place = [&](const aiAnimMesh* shape) { return shape->mVertices[a] == shape->mVertices[b]; };
  return color_at(mesh, a) == color_at(mesh, b) && std::ranges::equal(skin[a], skin[b], same_influence) &&
         std::ranges::all_of(std::span(mesh.mAnimMeshes, mesh.mNumAnimMeshes), same_place);
}

// assimp gives each corner of each face its own vertex.
struct SharedPoints {
  std::vector<uint32_t> of_vertex;
  std::vector<uint32_t> vertices;  // the first of each point
};

SharedPoints share_points(const aiMesh& mesh, std::span<const Influences> skin) {
  constexpr uint32_t kNone = ~0U;
  constexpr int kLongestSearch = 16;
  std::vector<glm::vec3> positions;
  for (const aiVector3D& vertex : std::span(mesh.mVertices, mesh.mNumVertices)) {
    if (!is_finite(positions.emplace_back(from_assimp(vertex))))
      throw Error("the mesh \"{}\" has a vertex that is not finite", mesh.mName.C_Str());
  }
  const std::vector<uint32_t> welded = weld(positions);
  std::vector<uint32_t> newest(positions.size(), kNone);
  std::vector<uint32_t> older;
  SharedPoints shared;
  const auto point_for = [&](uint32_t vertex) {
    uint32_t point = newest[welded[vertex]];
    for (int step = 0; point != kNone && step < kLongestSearch; point = older[point], ++step) {
      if (are_alike(mesh, skin, shared.vertices[point], vertex)) return point;
    }
    older.push_back(std::exchange(newest[welded[vertex]], static_cast<uint32_t>(shared.vertices.size())));
    shared.vertices.push_back(vertex);
    return newest[welded[vertex]];
  };
  for (uint32_t vertex = 0; vertex < positions.size(); ++vertex) shared.of_vertex.push_back(point_for(vertex));
  return shared;
}

void add_morphs(const aiMesh& mesh, const SharedPoints& shared, FbxNode& node, Rig& rig) {
  for (uint32_t shape = 0; shape < mesh.mNumAnimMeshes; ++shape) {
    Morph morph{static_cast<uint32_t>(rig.points.size())};
    for (const uint32_t vertex : shared.vertices) {
      if (!is_finite(morph.shifts.emplace_back(
              from_assimp(mesh.mAnimMeshes[shape]->mVertices[vertex] - mesh.mVertices[vertex]))))
        throw Error("the mesh \"{}\" has a blend shape that is not finite", mesh.mName.C_Str());
    }
    node.morphs.emplace(shape, rig.morphs.size());
    rig.morphs.push_back(std::move(morph));
  }
}

SoupCorner corner_at(const aiMesh& mesh, uint32_t vertex, uint32_t point) {
  SoupCorner corner{point};
  if (mesh.HasNormals()) corner.normal = unit_or_zero(from_assimp(mesh.mNormals[vertex]));
  if (mesh.HasTextureCoords(0) && is_finite(from_assimp(mesh.mTextureCoords[0][vertex])))
    corner.uv = from_assimp(mesh.mTextureCoords[0][vertex]);
  return corner;
}

}  // namespace

void add_fbx_mesh(const aiMesh& mesh, uint32_t node, uint32_t object, FbxNodes& nodes, Soup& soup, Rig& rig) {
  const std::vector<Influences> skin = read_skin(mesh, node, nodes, rig);
  const SharedPoints shared = share_points(mesh, skin);
  add_morphs(mesh, shared, nodes.all[node], rig);
  const auto first_point = static_cast<uint32_t>(rig.points.size());
  for (const uint32_t vertex : shared.vertices) {
    rig.points.push_back({from_assimp(mesh.mVertices[vertex]), static_cast<uint32_t>(rig.influences.size()),
                          static_cast<uint32_t>(skin[vertex].size())});
    rig.influences.insert(rig.influences.end(), skin[vertex].begin(), skin[vertex].end());
    soup.positions.emplace_back(rig.points.back().position);
    soup.colors.push_back(color_at(mesh, vertex));
  }
  std::vector<SoupCorner> corners;
  for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
    corners.clear();
    for (const uint32_t vertex : std::span(face.mIndices, face.mNumIndices)) {
      if (vertex >= mesh.mNumVertices) throw Error("the mesh \"{}\" uses a vertex that it lacks", mesh.mName.C_Str());
      corners.push_back(corner_at(mesh, vertex, first_point + shared.of_vertex[vertex]));
    }
    add_polygon(soup.triangles, soup.positions, corners, mesh.mMaterialIndex, object);
  }
}

}  // namespace scumble
