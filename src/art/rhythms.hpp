#pragma once

#include <cmath>

namespace inglewold {

/// A motion that repeats, and when in it the blow lands or the voice begins. Poses and sounds both
/// go by these, and so keep time with each other.
struct Rhythm {
  float period_s = 1;
  float lands_s = 0;

  /// The number of the last stroke to have landed, by somebody's own clock.
  [[nodiscard]] int strokes_by(float seconds) const {
    return static_cast<int>(std::floor((seconds - lands_s) / period_s));
  }
};

namespace rhythm {

inline constexpr Rhythm kChopping{1.45F, 1.12F};
inline constexpr Rhythm kDigging{1.55F, 1.25F};
inline constexpr Rhythm kReaping{1.15F, 0.72F};
inline constexpr Rhythm kHammering{0.68F, 0.5F};
inline constexpr Rhythm kSawing{0.74F, 0.555F};
inline constexpr Rhythm kShooting{2.7F, 1.6F};
inline constexpr Rhythm kThrusting{1.15F, 0.48F};
inline constexpr Rhythm kTalking{1.7F, 0.05F};
/// The player's, seen through their own eyes.
inline constexpr Rhythm kOwnSwing{0.87F, 0.74F};

inline constexpr Rhythm kBiting{1.25F};
inline constexpr Rhythm kBleating{37};
inline constexpr Rhythm kHowling{53};

/// Two taps, and then a full blow.
inline bool is_a_full_blow(int stroke) {
  return stroke % 3 == 0;
}

}  // namespace rhythm
}  // namespace inglewold
