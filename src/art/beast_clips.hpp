#pragma once

#include "art/beasts.hpp"
#include "art/skin.hpp"

namespace inglewold {

/// All that an animal's pose depends on. The shares, from 0 to 1, may change gradually.
struct BeastCue {
  float seconds = 0;  ///< Its own clock.
  float strides = 0;
  float speed_m_per_s = 0;  ///< It chooses the gait.
  float grazing = 0;
  float biting = 0;
  float dead = 0;  ///< At 1 it lies on its side.

  bool operator==(const BeastCue&) const = default;
};

/// The ground that one stride covers. With it, a planted foot stays where it is.
float stride_m(Beast beast, float speed_m_per_s);

BonePalette palette_of(Beast beast, const BeastCue& cue);

}  // namespace inglewold
