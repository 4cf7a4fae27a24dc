#include "art/convex_block.hpp"

#include "art/shapes.hpp"

namespace inglewold {
namespace {

constexpr float kUncutReachM = 8;

}  // namespace

BlockFace BlockFace::cut_by(const CutPlane& plane) const {
  BlockFace kept{normal};
  glm::vec3 from = corners.empty() ? glm::vec3(0) : corners.back();
  for (const glm::vec3& to : corners) {
    const float before = plane.beyond(from);
    const float after = plane.beyond(to);
    if ((before < 0) != (after < 0)) {
      kept.corners.push_back(glm::mix(from, to, before / (before - after)));
    }
    if (after < 0) {
      kept.corners.push_back(to);
    }
    from = to;
  }
  return kept;
}

glm::vec3 BlockFace::middle() const {
  glm::vec3 sum(0);
  for (const glm::vec3& corner : corners) {
    sum += corner;
  }
  return sum / static_cast<float>(corners.size());
}

std::vector<BlockFace> ConvexBlock::faces() const {
  std::vector<BlockFace> found;
  for (const CutPlane& plane : planes) {
    const CrossSection section = across(plane.normal);
    const glm::vec3 middle = plane.normal * plane.distance;
    const glm::vec3 right = section.right * kUncutReachM;
    const glm::vec3 up = section.up * kUncutReachM;
    BlockFace face{plane.normal, {middle + right, middle + up, middle - right, middle - up}};
    for (const CutPlane& other : planes) {
      if (&other != &plane) {
        face = face.cut_by(other);
      }
    }
    if (!face.corners.empty()) {
      found.push_back(std::move(face));
    }
  }
  return found;
}

glm::vec3 ConvexBlock::exit_of(const glm::vec3& inside, const glm::vec3& way) const {
  float nearest = kUncutReachM;
  for (const CutPlane& plane : planes) {
    const float approach = glm::dot(plane.normal, way);
    if (approach > 0) {
      nearest = std::min(nearest, -plane.beyond(inside) / approach);
    }
  }
  return inside + way * nearest;
}

glm::vec3 ConvexBlock::rounded_normal_at(const glm::vec3& point, float reach) const {
  glm::vec3 sum(0);
  for (const CutPlane& plane : planes) {
    sum += plane.normal * std::max(0.0F, reach + plane.beyond(point));
  }
  return glm::normalize(sum);
}

}  // namespace inglewold
