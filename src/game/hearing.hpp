#pragma once

#include "audio/soundscape.hpp"
#include "game/viewpoint.hpp"
#include "game/village_sounds.hpp"

namespace inglewold {

Sound step_sound_for(Underfoot surface, bool is_under_snow);
float force_of(const Footstep& step);

/// What the player hears of a game. Like the picture, it only reads.
class Hearing {
 public:
  /// It makes every sound, which takes a moment. A mistake in data/sounds.toml is an InputError.
  explicit Hearing(std::unique_ptr<Speakers> speakers);

  /// Once a frame, after the camera has moved.
  void follow(const Snapshot& snapshot, const Scene& scene, const Viewpoint& viewpoint,
              const Camera& camera, bool hears_its_target, float seconds);

  Mixer& mixer() { return soundscape_.mixer(); }

 private:
  /// None after a jump in time, or at a speed at which nothing can be followed.
  std::optional<Interval> interval_until(const Snapshot& snapshot, float sails_angle,
                                         float seconds);
  void hold_falls(const Landscape& landscape);
  void play_the_players_doings(const WorldView& view, const glm::vec3& point, float seconds);

  std::unique_ptr<Speakers> speakers_;
  Soundscape soundscape_;
  std::optional<double> moment_;
  Tick tick_ = 0;
  float sails_angle_ = 0;
  int jumps_ = 0;
  float speed_ = 1;  ///< Of the clock, against normal.
  Avatar avatar_;
  int phrases_left_ = 0;  ///< Of an answer to the player.
  float until_phrase_s_ = 0;
};

}  // namespace inglewold
