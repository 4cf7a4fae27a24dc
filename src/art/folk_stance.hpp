#pragma once

#include "art/folk_ik.hpp"
#include "art/folk_timing.hpp"

namespace inglewold::mime {

/// Radians forwards, to the left, and over to the right.
using Angles = glm::vec3;

/// A leg's length from hip to ankle, and the hips' height, as the parts are made.
inline constexpr float kLegM = 0.34F;
inline constexpr float kHipsM = 0.42F;
/// Where a foot rocks, from its ankle.
inline constexpr glm::vec3 kToe{0, -0.08F, 0.15F};
inline constexpr glm::vec3 kHeel{0, -0.08F, -0.05F};
/// The aim at which a mug or a bow is upright.
inline constexpr float kUprightAim = -kTurn / 6;

/// The same numbers make mirror images of the left hand and the right, except in `pin` and `aim`.
struct Hand {
  /// From the shoulder as the chest is turned: outwards, up and ahead. It grows with the arm.
  glm::vec3 reach{0.12F, -0.32F, 0.06F};
  Angles wrist{0};   ///< Thumb down, palm up, and bent back.
  glm::vec3 pin{0};  ///< A place about the figure's origin,
  float pinned = 0;  ///< and how far it takes the place of `reach`.
  Angles aim{0};     ///< Of a tool's shaft: from level, and from where the chest faces,
  float aimed = 0;   ///< and how far it takes the place of `wrist`.
};

struct Foot {
  glm::vec3 moved{0};  ///< From its place at rest. It grows with the leg.
  Angles turn{0};      ///< It tips about its toe or its heel.
};

/// A pose as an animator thinks of it, which fits any build and can be blended number by number.
struct Stance {
  glm::vec3 moved{0, -0.008F, 0};  ///< The hips. They sink further if a foot needs it.
  Angles hips{0};
  Angles spine{0};  ///< On top of the hips, and shared by belly and chest.
  Angles gaze{0};   ///< The head, whatever the body does.
  Hand left;
  Hand right;
  Foot left_foot{{0.015F, 0, 0}, {0, 0.16F, 0}};
  Foot right_foot{{-0.015F, 0, 0}, {0, -0.16F, 0}};
  /// At 1 the feet go with the hips, and `moved` puts those in the same place on every build.
  float off_feet = 0;
  float both_hands = 0;  ///< At 1 the left hand is on the shaft,
  float grip_m = 0;      ///< this far ahead of the right.
  float butt_m = 0;      ///< So much of that shaft sticks out behind the right hand.
  float at_mouth = 0;    ///< At 1 the right hand brings what it holds to the lips.
  float jaw = 0;         ///< From shut to wide open at 1.
  float eyes_shut = 0;
  glm::vec2 ears{0};    ///< Radians back, and apart.
  glm::vec2 tail{0};    ///< Radians up, and to the right.
  float tail_curl = 0;  ///< Radians by which its tip is tucked under.
};

glm::quat turn_of(const Angles& angles);

/// A place and a way of facing.
struct Joint {
  glm::vec3 at;
  glm::quat turn;

  [[nodiscard]] glm::vec3 operator*(const glm::vec3& local) const { return at + turn * local; }
  [[nodiscard]] glm::vec3 local(const glm::vec3& place) const {
    return glm::conjugate(turn) * (place - at);
  }
};

/// Fits stances to one build.
class Puppet {
 public:
  explicit Puppet(const Build& build);

  [[nodiscard]] FolkPose pose(const Stance& stance) const;
  [[nodiscard]] glm::vec3 right_shoulder(const Stance& stance) const;

  [[nodiscard]] const Build& build() const { return build_; }
  [[nodiscard]] float arm_m() const { return right_arm_.reach_m(); }
  /// Over the length at which legs are made.
  [[nodiscard]] float leg_scale() const { return -left_leg_.span().y / kLegM; }

 private:
  struct Trunk {
    Joint hips;
    Joint belly;
    Joint chest;
    Joint head;
  };

  [[nodiscard]] Trunk trunk_in(const Stance& stance) const;
  [[nodiscard]] Joint hips_in(const Stance& stance) const;
  [[nodiscard]] Joint planted(const Foot& foot, const HingedLimb& leg) const;
  [[nodiscard]] glm::vec3 shoulder(const Trunk& trunk, const HingedLimb& arm) const;
  [[nodiscard]] glm::vec3 goal_of(const Hand& hand, const Trunk& trunk,
                                  const HingedLimb& arm) const;
  [[nodiscard]] glm::vec3 clear_of(const Trunk& trunk, glm::vec3 place, float radius_m) const;
  [[nodiscard]] glm::vec3 within_reach(const Trunk& trunk, const HingedLimb& arm,
                                       const glm::vec3& place) const;
  [[nodiscard]] glm::vec3 grip_for_both(const Stance& stance, const Trunk& trunk, glm::vec3 right,
                                        const glm::vec3& along) const;
  void pose_leg(FolkPose& pose, Bone thigh, const Stance& stance, const Joint& hips) const;
  void pose_arms(FolkPose& pose, const Stance& stance, const Trunk& trunk) const;
  void pose_arm(FolkPose& pose, Bone upper_bone, const Hand& hand, const Joint& goal,
                const Trunk& trunk) const;

  Build build_;
  glm::vec3 hips_;
  HingedLimb left_arm_;
  HingedLimb right_arm_;
  HingedLimb left_leg_;
  HingedLimb right_leg_;
  float head_scale_;
  float arm_scale_;
};

}  // namespace inglewold::mime
