#pragma once

#include "art/folk_head.hpp"

namespace inglewold {

/// Shapes a hat about the middle of the skull, upright, and sets it on the back of the head so that
/// the face shows from above.
class Hatter {
 public:
  using Warp = std::function<glm::vec3(glm::vec3 point, float heading)>;

  Hatter(Kin kin, Cut cut) : features_(features_of(kin)), cut_(cut) {}

  /// Turns an outline of radii and heights, from the top down and outside in.
  void turn(std::initializer_list<glm::vec2> outline, const Paint& paint, const Warp& warp = {});

  /// Binds the edge of a hole round each ear, where that comes out of what has been made so far.
  /// Beyond the edge of the hat, the binding goes on round the ear as a loop that lies on the
  /// skull.
  void bind_ear_holes(const Paint& paint);

  /// Narrows a crown to stand between the ears.
  [[nodiscard]] glm::vec3 between_ears(glm::vec3 point) const;

  [[nodiscard]] glm::vec3 worn(const glm::vec3& point) const {
    return kSkullCentre + tilt_ * point;
  }
  [[nodiscard]] bool is_near() const { return cut_ == kNearCut; }
  [[nodiscard]] Cut cut() const { return cut_; }
  void tilt(float back, float aside) { tilt_ = glm::quat(glm::vec3(-back, 0, aside)); }
  void set_ribbing(float ribbing) { ribbing_ = is_near() ? ribbing : 0; }
  Mesh& mesh() { return mesh_; }

 private:
  [[nodiscard]] glm::vec3 round_left_ear(float along, float angle) const;

  /// Where the line down the ear at this angle reaches the skull, or else ends.
  [[nodiscard]] glm::vec3 foot_of_left_ear(float angle) const;

  Features features_;
  Cut cut_;
  glm::quat tilt_{1, 0, 0, 0};
  float ribbing_ = 0;
  Mesh mesh_;
};

}  // namespace inglewold
