#include "io/gltf_primitive.h"

#include <algorithm>
#include <numeric>

#include "core/error.h"
#include "geometry/cloud.h"
#include "geometry/normals.h"
#include "geometry/rigging.h"
#include "io/gltf_draco.h"

namespace scumble {
namespace {

constexpr size_t kPoints = 0;
constexpr size_t kTriangles = 4;
constexpr size_t kStrip = 5;
constexpr size_t kFan = 6;

// A primitive's vertices, whether Draco holds them or accessors do.
class Vertices {
 public:
  Vertices(const GltfValue& primitive, GltfBytes& bytes, GltfAccessors& accessors)
      : attributes_(primitive["attributes"]), accessors_(accessors) {
    if (const GltfValue packing = primitive.extension("KHR_draco_mesh_compression")) {
      draco_ = unpack_draco(bytes, primitive, packing);
    }
    require_sound(rows("POSITION"), 3, attributes_["POSITION"]);
    count_ = rows("POSITION").size();
  }

  size_t count() const { return count_; }
  std::vector<uint32_t> take_draco_indices() { return std::move(draco_.indices); }

  // Null if there is no such attribute.
  const GltfRows* find(const std::string& name) {
    return attributes_[name] ? one_each(&rows(name), attributes_[name]) : nullptr;
  }

  const GltfRows& shifts(const GltfValue& number) { return *one_each(&accessors_.sound_rows(number, 3), number); }

 private:
  const GltfRows& rows(const std::string& name) {
    return draco_.attributes.contains(name) ? draco_.attributes[name] : accessors_.rows(attributes_[name]);
  }

  const GltfRows* one_each(const GltfRows* table, const GltfValue& number) const {
    if (table->size() < count_) number.fail(fmt::format("it has {} rows for {} vertices", table->size(), count_));
    return table;
  }

  GltfValue attributes_;
  GltfAccessors& accessors_;
  DracoGeometry draco_;
  size_t count_ = 0;
};

// Returns the vertices that are used, and makes the indices count among those: many primitives may share one accessor.
std::vector<uint32_t> keep_used(std::vector<uint32_t>& indices, size_t count, const GltfValue& source) {
  if (indices.empty()) return {};
  const auto [least, most] = std::ranges::minmax(indices);
  if (most >= count) source.fail(fmt::format("it uses vertex {}, and there are only {}", most, count));
  std::vector<uint32_t> places(size_t{most} - least + 1, 0);
  for (const uint32_t index : indices) places[index - least] = 1;
  std::vector<uint32_t> used;
  for (uint32_t i = 0; i < places.size(); ++i) {
    if (places[i] == 0) continue;
    places[i] = static_cast<uint32_t>(used.size());
    used.push_back(least + i);
  }
  for (uint32_t& index : indices) index = places[index - least];
  return used;
}

std::vector<uint32_t> thrice(const std::vector<uint32_t>& numbers) {
  std::vector<uint32_t> repeated(3 * numbers.size());
  for (size_t i = 0; i < repeated.size(); ++i) repeated[i] = numbers[i / 3];
  return repeated;
}

std::vector<glm::uvec3> triangles_of(const std::vector<uint32_t>& indices, size_t mode) {
  std::vector<glm::uvec3> triangles;
  const size_t step = mode == kTriangles ? 3 : 1;
  triangles.reserve(indices.size() / step);
  for (size_t i = 0; i + 2 < indices.size(); i += step) {
    glm::uvec3 triangle(indices[mode == kFan ? 0 : i], indices[i + 1], indices[i + 2]);
    if (mode == kStrip && i % 2 == 1) std::swap(triangle.y, triangle.z);
    // Strips are joined by repeating a vertex.
    if (triangle.x != triangle.y && triangle.y != triangle.z && triangle.z != triangle.x) triangles.push_back(triangle);
  }
  return triangles;
}

void read_corners(GltfPrimitive& primitive, Vertices& vertices, std::span<const uint32_t> used) {
  const GltfRows& positions = *vertices.find("POSITION");
  const GltfRows* normals = vertices.find("NORMAL");
  const GltfRows* uvs = vertices.find(fmt::format("TEXCOORD_{}", primitive.finish.uv_set));
  if (uvs == nullptr) uvs = vertices.find("TEXCOORD_0");
  primitive.positions.reserve(used.size());
  primitive.corners.reserve(used.size());
  for (const uint32_t vertex : used) {
    SoupCorner corner{static_cast<uint32_t>(primitive.positions.size())};
    if (normals != nullptr) corner.normal = unit_or_zero((*normals)[vertex]);
    if (uvs != nullptr) {
      const glm::vec2 uv = primitive.finish.uv_transform * glm::vec3(glm::vec2((*uvs)[vertex]), 1);
      if (std::isfinite(uv.x + uv.y)) corner.uv = {uv.x, 1 - uv.y};
    }
    primitive.corners.push_back(corner);
    primitive.positions.emplace_back(positions[vertex]);
  }
}

void read_colors(GltfPrimitive& primitive, Vertices& vertices, std::span<const uint32_t> used) {
  const GltfRows* colors = vertices.find("COLOR_0");
  if (colors == nullptr) return;
  primitive.colors.reserve(used.size());
  for (const uint32_t vertex : used) primitive.colors.emplace_back(255.0F * gltf_srgb((*colors)[vertex]) + 0.5F, 255);
}

void read_influences(GltfPrimitive& primitive, Vertices& vertices, std::span<const uint32_t> used) {
  std::vector<std::pair<const GltfRows*, const GltfRows*>> sets;
  while (const GltfRows* joints = vertices.find(fmt::format("JOINTS_{}", sets.size()))) {
    const GltfRows* weights = vertices.find(fmt::format("WEIGHTS_{}", sets.size()));
    if (weights == nullptr) break;
    sets.emplace_back(joints, weights);
  }
  if (sets.empty()) return;

  const auto joint = [](float number) { return static_cast<uint32_t>(std::clamp(number, 0.0F, 1e9F)); };
  std::vector<Influence>& influences = primitive.influences;
  for (const uint32_t vertex : used) {
    const size_t first = influences.size();
    for (const auto& [joints, weights] : sets) {
      for (size_t i = 0; i < std::min(joints->width, weights->width); ++i) {
        const float weight = weights->values[vertex * weights->width + i];
        if (weight > 0) influences.push_back({joint(joints->values[vertex * joints->width + i]), weight});
      }
    }
    normalize_weights(std::span(influences).subspan(first));
    // With no weight it would collapse to the origin, and draw a spike there.
    if (influences.size() == first) influences.push_back({joint((*sets[0].first)[vertex].x), 1});
    primitive.influence_ends.push_back(static_cast<uint32_t>(influences.size()));
  }
}

// A smile moves only the mouth, so the run is trimmed to what moves.
Morph morph_of(const GltfRows& shifts, std::span<const uint32_t> used) {
  const auto is_still = [&](uint32_t vertex) { return glm::vec3(shifts[vertex]) == glm::vec3(0); };
  while (!used.empty() && is_still(used.back())) used = used.first(used.size() - 1);
  Morph morph{static_cast<uint32_t>(std::ranges::find_if_not(used, is_still) - used.begin())};
  for (const uint32_t vertex : used.subspan(morph.first_point)) morph.shifts.emplace_back(shifts[vertex]);
  return morph;
}

}  // namespace

size_t stated_triangles_of(const GltfValue& primitive, const GltfValue& accessors) {
  const size_t mode = primitive["mode"].whole(kTriangles);
  const GltfValue counted = primitive["indices"] ? primitive["indices"] : primitive["attributes"]["POSITION"];
  if (!counted || (mode != kPoints && mode < kTriangles)) return 0;
  return counted.in(accessors)["count"].whole(0) / (mode == kTriangles ? 3 : 1);
}

GltfPrimitive read_primitive(const GltfValue& source, GltfBytes& bytes, GltfAccessors& accessors,
                             GltfMaterials& materials) {
  GltfPrimitive primitive{source};
  size_t mode = source["mode"].whole(kTriangles);
  if (mode > kFan) source["mode"].fail("it must be from 0 to 6");
  if ((mode != kPoints && mode < kTriangles) || !source["attributes"]["POSITION"]) return primitive;

  Vertices vertices(source, bytes, accessors);
  std::vector<uint32_t> indices = vertices.take_draco_indices();
  if (!indices.empty()) {
    if (mode != kPoints) mode = kTriangles;
  } else if (source["indices"]) {
    indices = accessors.indices(source["indices"]);
  } else {
    indices.resize(vertices.count());
    std::iota(indices.begin(), indices.end(), 0);
  }
  std::vector<uint32_t> used = keep_used(indices, vertices.count(), source);
  if (mode == kPoints) used = thrice(used);
  const size_t bytes_each = 4 * (10 + 4 * source["attributes"].keys().size() + 3 * source["targets"].size());
  bytes.claim(static_cast<double>(used.size() * bytes_each), source);
  if (mode != kPoints) {
    primitive.triangles = triangles_of(indices, mode);
    if (primitive.triangles.empty()) return primitive;
  }

  primitive.finish = materials.use(source["material"], static_cast<bool>(source["attributes"]["COLOR_0"]));
  read_corners(primitive, vertices, used);
  read_colors(primitive, vertices, used);
  read_influences(primitive, vertices, used);
  for (const GltfValue& target : source["targets"].items()) {
    primitive.morphs.push_back(target["POSITION"] ? morph_of(vertices.shifts(target["POSITION"]), used) : Morph{});
  }
  return primitive;
}

void spread_points(GltfPrimitive& primitive) {
  Cloud cloud;
  for (uint32_t i = 0; i < primitive.positions.size(); i += 3) {
    cloud.positions.emplace_back(primitive.positions[i]);
    cloud.normals.push_back(primitive.corners[i].normal);
    primitive.triangles.emplace_back(i, i + 1, i + 2);
  }
  const Soup soup = surfels_of(cloud);
  for (size_t i = 0; i < primitive.positions.size(); ++i) {
    primitive.positions[i] = soup.positions[i];
    primitive.corners[i] = soup.triangles[i / 3].corners[i % 3];
  }
}

}  // namespace scumble
