#include "geometry/surface_index.h"

#include <embree3/rtcore.h>
#include <glm/matrix.hpp>

#include <algorithm>
#include <limits>

#include "core/error.h"
#include "geometry/box.h"
#include "geometry/outline.h"

namespace scumble {
namespace {

constexpr float kEndless = std::numeric_limits<float>::infinity();

template <class Item>
void fill_buffer(RTCGeometry geometry, RTCBufferType type, RTCFormat format, const std::vector<Item>& items) {
  void* buffer = rtcSetNewGeometryBuffer(geometry, type, 0, format, sizeof(Item), items.size());
  if (buffer != nullptr) std::ranges::copy(items, static_cast<Item*>(buffer));
}

glm::vec3 place_on(const std::array<glm::vec3, 3>& corners, glm::vec2 weights) {
  return corners[0] + glm::mat2x3(corners[1] - corners[0], corners[2] - corners[0]) * weights;
}

glm::vec2 nearest_weights(const std::array<glm::vec3, 3>& corners, glm::vec3 point) {
  const glm::dmat2x3 sides(corners[1] - corners[0], corners[2] - corners[0]);
  const glm::vec2 inside = glm::inverse(glm::transpose(sides) * sides) * (glm::dvec3(point - corners[0]) * sides);
  if (inside.x >= 0 && inside.y >= 0 && inside.x + inside.y <= 1) return inside;
  const auto share = [&](int from, int to) { return nearest_share(corners[from], corners[to], point); };
  const float across = share(1, 2);
  return std::ranges::min({glm::vec2(share(0, 1), 0), glm::vec2(0, share(0, 2)), glm::vec2(1 - across, across)}, {},
                          [&](glm::vec2 weights) { return glm::distance(place_on(corners, weights), point); });
}

}  // namespace

SurfaceIndex::SurfaceIndex(const Model& model, std::vector<glm::vec3> vertices)
    : model_(model), vertices_(std::move(vertices)) {
  const std::shared_ptr<RTCDeviceTy> device(rtcNewDevice(nullptr), rtcReleaseDevice);
  scene_ = {rtcNewScene(device.get()), rtcReleaseScene};
  rtcSetSceneFlags(scene_.get(), RTC_SCENE_FLAG_ROBUST);
  rtcSetSceneBuildQuality(scene_.get(), RTC_BUILD_QUALITY_LOW);
  const std::shared_ptr<RTCGeometryTy> geometry(rtcNewGeometry(device.get(), RTC_GEOMETRY_TYPE_TRIANGLE),
                                                rtcReleaseGeometry);
  rtcSetGeometryBuildQuality(geometry.get(), RTC_BUILD_QUALITY_LOW);
  fill_buffer(geometry.get(), RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, vertices_);
  fill_buffer(geometry.get(), RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, model.mesh.triangles);
  rtcCommitGeometry(geometry.get());
  rtcAttachGeometry(scene_.get(), geometry.get());
  rtcCommitScene(scene_.get());
  if (rtcGetDeviceError(device.get()) != RTC_ERROR_NONE) throw Error("there is no memory to index the model's surface");
}

SurfaceIndex::SurfaceIndex(const Model& model) : SurfaceIndex(model, rest_vertices(model.mesh)) {}

std::array<glm::vec3, 3> SurfaceIndex::corners(uint32_t triangle) const {
  const glm::uvec3 index = model_.mesh.triangles[triangle];
  return {vertices_[index.x], vertices_[index.y], vertices_[index.z]};
}

glm::vec3 SurfaceIndex::place(Foot foot) const { return place_on(corners(foot.triangle), foot.weights); }

std::optional<RayHit> SurfaceIndex::first_hit(const Ray& ray) const {
  RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  const auto& [from, way] = ray;
  for (float start = 0;;) {
    RTCRayHit query{{from.x, from.y, from.z, start, way.x, way.y, way.z, 0, kEndless, ~0U, 0, 0}, {}};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    rtcIntersect1(scene_.get(), &context, &query);
    if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID) return std::nullopt;
    const RayHit hit{query.ray.tfar, query.hit.primID, {query.hit.u, query.hit.v}};
    if (is_drawn(model_, hit.triangle, hit.weights)) return hit;
    start = hit.distance * 1.000001F + 1e-7F;
  }
}

Foot SurfaceIndex::nearest(glm::vec3 point, glm::vec3 normal) const {
  struct Search {
    const SurfaceIndex& index;
    glm::vec3 point;
    glm::vec3 normal;
    Foot best;
  } search{*this, point, normal};
  const auto consider = [](RTCPointQueryFunctionArguments* arguments) {
    constexpr float kWrongSide = 0.02F;  // as far as it counts, in radii
    auto& [index, to, facing, best] = *static_cast<Search*>(arguments->userPtr);
    const Foot foot{arguments->primID, nearest_weights(index.corners(arguments->primID), to)};
    const glm::vec3 own = index.model_.mesh.blend(foot.triangle, foot.weights, &Vertex::normal);
    const float cost = glm::distance(index.place(foot), to) + (glm::dot(own, facing) < 0 ? kWrongSide : 0);
    // Ties go by number, since the order in which triangles come differs between machines.
    if (std::pair(cost, foot.triangle) >= std::pair(arguments->query->radius, best.triangle)) return false;
    arguments->query->radius = cost;
    best = foot;
    return true;
  };
  RTCPointQuery query{point.x, point.y, point.z, 0, kEndless};
  RTCPointQueryContext context;
  rtcInitPointQueryContext(&context);
  rtcPointQuery(scene_.get(), &query, &context, consider, &search);
  return search.best;
}

}  // namespace scumble
