#pragma once

#include "scene/bearing.hpp"
#include "scene/walker_hands.hpp"

namespace inglewold {

/// The player's body, while it is theirs to move.
struct OwnBody {
  glm::vec3 feet{0};
  float footsteps = 0;
  bool is_seen_from_within = false;
  bool readies_axe = false;
};

/// The player in the picture: their hands from their own eyes, and from any other, or in a
/// recording, a figure like the folk.
class Presence {
 public:
  explicit Presence(const ModelLibrary& library);

  /// With none, the figure follows what the simulation has been told.
  void set_body(const std::optional<OwnBody>& body) { body_ = body; }
  void describe(const Setting& setting, const WorldView& view, double moment, Sight& sight,
                Frame& frame);
  /// None unless they are on foot.
  [[nodiscard]] const std::optional<glm::vec2>& place() const { return place_; }

 private:
  void follow(const WorldView& view, double moment);
  void describe_figure(const Setting& setting, const WorldView& view, Sight& sight, Frame& frame);

  OwnHands hands_;
  const Model& torch_;
  Appearance appearance_;
  std::optional<OwnBody> body_;
  std::optional<glm::vec2> place_;
  double moment_ = 0;
  float heading_ = 0;
  float speed_m_per_s_ = 0;
  float strides_ = 0;
};

}  // namespace inglewold
