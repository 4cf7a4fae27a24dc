#pragma once

#include <vector>

#include "art/mesh.hpp"

namespace inglewold {

/// Cuts off all that lies further than `distance` along its unit normal.
struct CutPlane {
  glm::vec3 normal;
  float distance = 0;

  [[nodiscard]] float beyond(const glm::vec3& point) const {
    return glm::dot(normal, point) - distance;
  }
  /// Keeps the other side, less a gap.
  [[nodiscard]] CutPlane reversed(float gap = 0) const { return {-normal, -distance - gap}; }
};

/// A flat, convex polygon with its corners anticlockwise.
struct BlockFace {
  glm::vec3 normal;
  std::vector<glm::vec3> corners;

  /// It has no corners if nothing is left.
  [[nodiscard]] BlockFace cut_by(const CutPlane& plane) const;
  [[nodiscard]] glm::vec3 middle() const;
};

/// What is left between some planes, which must enclose it within a few metres of the origin.
struct ConvexBlock {
  std::vector<CutPlane> planes;

  [[nodiscard]] std::vector<BlockFace> faces() const;
  /// Where a ray from a point inside leaves it.
  [[nodiscard]] glm::vec3 exit_of(const glm::vec3& inside, const glm::vec3& way) const;
  /// The mean normal of the planes that pass within `reach` of a point on its surface.
  [[nodiscard]] glm::vec3 rounded_normal_at(const glm::vec3& point, float reach) const;
};

}  // namespace inglewold
