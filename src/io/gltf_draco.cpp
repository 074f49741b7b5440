#include "io/gltf_draco.h"

#include <draco/compression/decode.h>

#include <algorithm>

#include "core/error.h"
#include "platform/trial.h"

namespace scumble {
namespace {

constexpr std::string_view kDamaged = "its compressed data is damaged";

GltfRows rows_of(const draco::PointAttribute& attribute, size_t count, const GltfValue& packing) {
  if (attribute.num_components() < 1 || attribute.num_components() > 4) packing.fail(kDamaged);
  GltfRows rows{.width = attribute.num_components()};
  rows.values.resize(count * rows.width);
  for (uint32_t point = 0; point < count; ++point) {
    const draco::AttributeValueIndex value = attribute.mapped_index(draco::PointIndex(point));
    if (value.value() >= attribute.size() || !attribute.ConvertValue(value, &rows.values[point * rows.width])) {
      packing.fail(kDamaged);
    }
  }
  rows.zero_what_is_not_finite();
  return rows;
}

auto decode_draco(std::string_view packed) {
  draco::DecoderBuffer buffer;
  buffer.Init(packed.data(), packed.size());
  return draco::Decoder().DecodePointCloudFromBuffer(&buffer);  // a mesh is a kind of cloud
}

}  // namespace

void try_out_draco(GltfBytes& bytes, std::span<const GltfValue> primitives) {
  constexpr size_t kMegabyte = 1U << 20U;
  std::vector<std::string_view> all;
  size_t size = 0;
  for (const GltfValue& primitive : primitives) {
    if (const GltfValue packing = primitive.extension("KHR_draco_mesh_compression"))
      size += all.emplace_back(bytes.view(packing["bufferView"])).size();
  }
  // A regular grid packs to far less than a byte for each triangle.
  const TrialLimits limits{2048 * kMegabyte + 1024 * size, static_cast<unsigned>(15 + 5 * size / kMegabyte)};
  if (!all.empty() && !survives_trial([&] { std::ranges::for_each(all, decode_draco); }, limits))
    throw Error("KHR_draco_mesh_compression: {}", kDamaged);
}

DracoGeometry unpack_draco(GltfBytes& bytes, const GltfValue& primitive, const GltfValue& packing) {
  const std::string_view packed = bytes.view(packing["bufferView"]);
  auto decoded = decode_draco(packed);
  if (!decoded.ok()) packing.fail(kDamaged);
  const std::unique_ptr<draco::PointCloud> cloud = std::move(decoded).value();

  DracoGeometry geometry;
  if (const auto* mesh = dynamic_cast<const draco::Mesh*>(cloud.get())) {
    bytes.claim(12.0 * mesh->num_faces(), packing);
    geometry.indices.reserve(size_t{3} * mesh->num_faces());
    for (draco::FaceIndex face(0); face < mesh->num_faces(); ++face) {
      for (const draco::PointIndex& corner : mesh->face(face)) geometry.indices.push_back(corner.value());
    }
  }
  for (const std::string& name : packing["attributes"].keys()) {
    const GltfValue id = packing["attributes"][name];
    const int32_t index = cloud->GetAttributeIdByUniqueId(static_cast<uint32_t>(id.whole()));
    if (index < 0) id.fail("the compressed data has no such attribute");
    draco::PointAttribute& attribute = *cloud->attribute(index);
    if (const GltfValue accessor = primitive["attributes"][name]) {
      attribute.set_normalized(accessor.in(bytes.root()["accessors"])["normalized"].flag(false));
    }
    bytes.claim(16.0 * cloud->num_points(), packing);
    geometry.attributes[name] = rows_of(attribute, cloud->num_points(), packing);
  }
  return geometry;
}

}  // namespace scumble
