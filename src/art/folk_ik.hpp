#pragma once

#include "art/folk_rig.hpp"

namespace inglewold::mime {

/// An arm or a leg: two bones with a hinge between them, which is a little bent at rest.
class HingedLimb {
 public:
  /// Both are from the limb's rest to its parent's frame.
  struct Turns {
    glm::quat upper;
    glm::quat lower;
  };

  /// The next two bones after `upper` are the lower one and the hand or foot.
  HingedLimb(Bone upper, const Build& build);

  /// Puts the end at `goal` from the root, or as near as it goes, with the hinge towards `pole`.
  [[nodiscard]] Turns reaching(const glm::vec3& goal, const glm::vec3& pole) const;

  [[nodiscard]] const glm::vec3& root() const { return root_; }
  [[nodiscard]] glm::vec3 span() const { return upper_ + lower_; }
  [[nodiscard]] glm::vec3 lower_axis() const { return lower_ / lower_m_; }
  /// Just short of straight, where a hinge would snap.
  [[nodiscard]] float reach_m() const { return 0.99F * (upper_m_ + lower_m_); }

 private:
  glm::vec3 root_;
  glm::vec3 upper_;
  glm::vec3 lower_;
  float upper_m_;
  float lower_m_;
};

/// The bone so many further down the same limb.
inline Bone down_from(Bone bone, int joints) {
  return static_cast<Bone>(static_cast<int>(bone) + joints);
}

}  // namespace inglewold::mime
