#include "art/imported_probe.hpp"

#include <numeric>

#include "art/mesh.hpp"

namespace inglewold::imported {

ColourProbe::ColourProbe(const Shape& shape)
    : shape_(shape), device_(new_embree_device()), scene_(new_embree_scene(device_.get())) {
  RTCGeometry geometry = rtcNewGeometry(device_.get(), RTC_GEOMETRY_TYPE_TRIANGLE);
  const std::size_t corners = 3 * shape.faces.size();
  auto* position = static_cast<glm::vec3*>(rtcSetNewGeometryBuffer(
      geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(glm::vec3), corners));
  auto* indices = static_cast<std::uint32_t*>(
      rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                              3 * sizeof(std::uint32_t), shape.faces.size()));
  std::iota(indices, indices + corners, 0U);
  for (const Face& face : shape.faces) {
    for (const Corner& corner : face.corners) {
      *position++ = corner.position;
    }
  }
  rtcCommitGeometry(geometry);
  rtcAttachGeometry(scene_.get(), geometry);
  rtcReleaseGeometry(geometry);
  rtcCommitScene(scene_.get());
}

std::optional<glm::vec4> ColourProbe::look(const glm::vec3& from, const glm::vec3& way,
                                           float length_m) const {
  RTCRayHit cast = embree_ray(from, way, length_m);
  RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  rtcIntersect1(scene_.get(), &context, &cast);
  if (cast.hit.geomID == RTC_INVALID_GEOMETRY_ID) {
    return std::nullopt;
  }
  const Face& face = shape_.faces[cast.hit.primID];
  const Coat& coat = shape_.coats[face.coat];
  const Corner point = face.at(cast.hit.u, cast.hit.v);
  const glm::vec4 texel = coat.colours.at(point.on_decals);
  if (texel.a < coat.cut_below) {
    return std::nullopt;
  }
  return glm::vec4(point.colour * Colour(texel), glow_at(point, coat));
}

bool ColourProbe::paint(Face& face, float reach_m) const {
  constexpr int kRows = 5;
  constexpr float kFewestSeen = 3;
  const glm::vec3 normal = face.corners[0].normal;
  glm::vec4 sum(0);
  float seen = 0;
  for (int row = 0; row < kRows; ++row) {
    for (int column = 0; row + column < kRows; ++column) {
      const glm::vec2 shares = (glm::vec2(row, column) + 1.0F / 3) / float{kRows};
      const glm::vec3 point = face.at(shares.x, shares.y).position;
      if (const auto colour = look(point + normal * reach_m, -normal, 2 * reach_m)) {
        sum += *colour;
        ++seen;
      }
    }
  }
  if (seen < kFewestSeen) {
    return false;
  }
  for (Corner& corner : face.corners) {
    corner.colour = sum / seen;
    corner.glow = sum.w / seen;
  }
  return true;
}

}  // namespace inglewold::imported
