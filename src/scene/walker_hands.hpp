#pragma once

#include "scene/setting.hpp"

namespace inglewold {

/// What the player holds and works with, for whoever draws them. Null for bare hands.
HandTool tool_of_the_avatar(const Setting& setting, const WorldView& view);
/// The clock that their own hands go by.
float seconds_of_the_deed(const Avatar& avatar, double moment);

/// A torch's flame and its light, at a scale.
void add_torch_flame(const glm::vec3& head, float scale, Frame& frame);

/// The player's arms, tool and load, as they see them.
class OwnHands {
 public:
  /// From the eye: to the right, up, and backwards.
  struct Hold {
    glm::vec3 right{0};
    glm::vec3 left{0};
    glm::vec3 shaft{0, 1, 0};  ///< Of what is in the right.

    [[nodiscard]] Hold towards(const Hold& other, float share) const;
  };

  OwnHands(const ModelLibrary& library, const Colour& sleeves);

  /// They sway with the footsteps. An axe that is ready is shown before it is swung.
  void describe(const Setting& setting, const WorldView& view, double moment, float footsteps,
                bool readies_axe, Sight& sight, Frame& frame);

 private:
  const Model& arm_;
  const Model& axe_;
  const Model& torch_;
  Colour sleeves_;
  Hold hold_;
  double moment_ = 0;
};

}  // namespace inglewold
