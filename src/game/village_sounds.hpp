#pragma once

#include "audio/mixer.hpp"
#include "scene/scene.hpp"

namespace inglewold {

/// The game time that passed in one frame.
struct Interval {
  double from = 0;  ///< Moments.
  double to = 0;
  Tick first_tick = 0;  ///< The view's tick in the frame before.
  /// Only each so-manyth stroke of somebody's work sounds, or a fast clock would make a rattle.
  int every = 1;
  float first_sails_angle = 0;
};

/// Plays what folk, beasts and buildings do within earshot, by the clocks that they are posed by.
class VillageSounds {
 public:
  VillageSounds(const Scene& scene, const WorldView& view, const Ears& ears, Mixer& mixer)
      : scene_(scene), view_(view), ears_(ears), mixer_(mixer) {}

  /// Fires and mills. `wind` is what turns the sails, and 0 while they stand.
  void hold_the_steady(float wind) const;
  void play_what_happened(const Interval& interval) const;
  /// The player's tool, in the hands that they see or in those of their figure.
  void play_the_players_work(const Interval& interval, const glm::vec3& point,
                             bool is_seen_from_within) const;

 private:
  [[nodiscard]] TileRect chunks_in_reach_of(std::initializer_list<Sound> sounds) const;
  [[nodiscard]] glm::vec3 over(glm::vec2 place) const;
  void hold_building(const BuildingView& seen, float wind) const;
  void play_figure(const Figure& figure, const Interval& interval) const;
  void play_company(const Figure& figure, const Cue& cue, const Interval& interval) const;
  void play_creature(const CreatureView& creature, const Interval& interval) const;
  void play_sails(const BuildingView& seen, const Interval& interval) const;
  void play_felling(const Stump& stump, const Interval& interval) const;

  const Scene& scene_;
  const WorldView& view_;
  const Ears& ears_;
  Mixer& mixer_;
};

/// How high somebody speaks: each has a voice of their own, and a child's is higher.
float pitch_of_voice(const Figure& figure);

}  // namespace inglewold
