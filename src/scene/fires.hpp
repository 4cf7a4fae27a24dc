#pragma once

#include <vector>

#include "scene/outdoors.hpp"
#include "scene/setting.hpp"

namespace inglewold {

/// Campfires, hearths, ovens and forges. It remembers only how warm each is, so that smoke and glow
/// come and go gently; every particle is a function of the time.
class Fires {
 public:
  /// Comes first in a frame.
  void follow(const WorldView& view, double moment, const Frame& frame);

  /// How brightly a building's windows and embers shine, from 0 to 1.
  [[nodiscard]] float glow_of(BuildingId building) const;

  /// Flames, sparks, smoke and firelight.
  void describe(const Setting& setting, const WorldView& view, const Outdoors& outdoors,
                Frame& frame) const;

 private:
  struct Hearth {
    BuildingId id;
    double moment = 0;
    float warmth = 0;
    float glow = 0;
  };

  std::vector<Hearth> hearths_ = reserved<Hearth>(kUsualMostSlots);  ///< By the building's slot.
};

}  // namespace inglewold
