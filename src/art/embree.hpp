#pragma once

#include <embree3/rtcore.h>
#include <glm/vec3.hpp>

#include <memory>

#include "core/assert.hpp"

// What the bakes that trace rays have in common. Only this layer links Embree.
namespace inglewold {

using EmbreeDevice = std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)>;
using EmbreeScene = std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)>;

inline EmbreeDevice new_embree_device() {
  EmbreeDevice device(rtcNewDevice(nullptr), rtcReleaseDevice);
  INGLEWOLD_ASSERT(device != nullptr);
  return device;
}

inline EmbreeScene new_embree_scene(RTCDevice device) {
  return {rtcNewScene(device), rtcReleaseScene};
}

/// A ray that has hit nothing yet.
inline RTCRayHit embree_ray(const glm::vec3& from, const glm::vec3& way, float reach_m) {
  return {.ray = {from.x, from.y, from.z, 0, way.x, way.y, way.z, 0, reach_m, ~0U},
          .hit = {.geomID = RTC_INVALID_GEOMETRY_ID}};
}

}  // namespace inglewold
