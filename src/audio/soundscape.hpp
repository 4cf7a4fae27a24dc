#pragma once

#include "audio/birdlife.hpp"
#include "audio/tunes.hpp"

namespace inglewold {

/// How hard a foot comes down, against a walk.
inline constexpr float kCrouchedStep = 0.4F;
inline constexpr float kSprintingStep = 1.45F;

/// Follows a point as it is heard, and never jumps. Its direction and its distance are eased apart,
/// or a point that changed sides would pass loudly through the ears.
class GlidingSource {
 public:
  /// With none it goes out of hearing, and is then none.
  std::optional<RunningWater> follow(const std::optional<RunningWater>& goal, const Ears& ears,
                                     float reach_m, float seconds);

 private:
  float heading_ = 0;
  float rise_ = 0;
  std::optional<float> distance_m_;
  float flow_ = 1;
};

/// The whole mix of a place: its weather, water, wildlife and music, and whatever its caller plays.
class Soundscape {
 public:
  /// The speakers must outlive it. The seed is of when birds sing and which tunes are played.
  Soundscape(Speakers& speakers, const SoundLevels& levels, std::uint64_t seed);

  /// Begins a frame, which the mixer's `update` ends.
  void surround(const Earshot& earshot, float seconds);
  /// One of the listener's own.
  void step(Sound surface, float force);

  /// It is heard from both ends of its foot.
  void hold_fall(std::uint32_t number, const glm::vec3& foot, const glm::vec3& to_one_end,
                 float gain);

  Mixer& mixer() { return mixer_; }
  [[nodiscard]] const Mixer& mixer() const { return mixer_; }

 private:
  void hold_wind(const Earshot& earshot, float seconds);
  void hold_brook(const Earshot& earshot, float seconds);
  void hold_on_both_sides(Sound sound, float gain);

  Mixer mixer_;
  Birdlife birds_;
  Minstrel minstrel_;
  Random dice_;
  std::array<float, 2> gusts_{};
  std::array<GlidingSource, 2> brook_;
  float crickets_ = 0;
  float foot_ = 1;
};

}  // namespace inglewold
