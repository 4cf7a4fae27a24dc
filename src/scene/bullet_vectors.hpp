#pragma once

#include <LinearMath/btVector3.h>
#include <glm/vec3.hpp>

namespace inglewold {

// Only for the sources of this folder: no other has Bullet's headers.

inline btVector3 to_bullet(const glm::vec3& vector) {
  return {vector.x, vector.y, vector.z};
}

inline glm::vec3 from_bullet(const btVector3& vector) {
  return {vector.x(), vector.y(), vector.z()};
}

}  // namespace inglewold
