#include "art/folk_ik.hpp"

#include <algorithm>

namespace inglewold::mime {
namespace {

glm::mat3 axes_of_a_bone(const glm::vec3& along, const glm::vec3& hinge) {
  return {along, hinge, glm::cross(along, hinge)};
}

}  // namespace

HingedLimb::HingedLimb(Bone upper, const Build& build)
    : root_(joint_of(upper, build)),
      upper_(joint_of(down_from(upper, 1), build) - root_),
      lower_(joint_of(down_from(upper, 2), build) - root_ - upper_),
      upper_m_(glm::length(upper_)),
      lower_m_(glm::length(lower_)) {}

HingedLimb::Turns HingedLimb::reaching(const glm::vec3& goal, const glm::vec3& pole) const {
  constexpr float kMostFolded = 0.25F;
  const glm::vec3 way = glm::normalize(goal);
  const float far_m = std::clamp(glm::length(goal), kMostFolded * reach_m(), reach_m());
  const float along_m = (far_m * far_m + upper_m_ * upper_m_ - lower_m_ * lower_m_) / (2 * far_m);
  const float aside_m = std::sqrt(std::max(0.0F, upper_m_ * upper_m_ - along_m * along_m));
  const glm::vec3 hinge = glm::normalize(glm::cross(pole, way));
  const glm::vec3 middle = way * along_m + glm::cross(way, hinge) * aside_m;

  const glm::vec3 hinge_at_rest = glm::normalize(glm::cross(upper_, lower_));
  const auto turn = [&](const glm::vec3& at_rest, const glm::vec3& now, float length_m) {
    return glm::quat_cast(axes_of_a_bone(now / length_m, hinge) *
                          glm::transpose(axes_of_a_bone(at_rest / length_m, hinge_at_rest)));
  };
  return {turn(upper_, middle, upper_m_), turn(lower_, way * far_m - middle, lower_m_)};
}

}  // namespace inglewold::mime
