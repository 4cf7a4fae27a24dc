#pragma once

#include <cmath>
#include <limits>
#include <optional>

#include "audio/sound_levels.hpp"
#include "audio/speakers.hpp"

namespace inglewold {

/// Where the world is heard from.
struct Ears {
  glm::vec3 point{0};
  glm::vec3 right{1, 0, 0};  ///< Level.
  float closeness = 1;       ///< A gain for all that has a place in the world.
};

/// One sounding of a sound.
struct Emission {
  std::optional<glm::vec3> point;  ///< With none it goes with the ears,
  float side = 0;                  ///< from -1 on their left to 1 on their right.
  float gain = 1;
  float pitch = 1;
  std::optional<int> variation;  ///< With none, any but the last.
  float skips_s = 0;
  float lasts_s = std::numeric_limits<float>::max();
};

struct Voice {
  enum class Stage : std::uint8_t { kFree, kNew, kSounding, kFading };

  Stage stage = Stage::kFree;
  Sound sound = Sound::kRoar;
  int variation = 0;
  Emission emission;
  std::uint32_t key = 0;  ///< Of a loop.
  bool is_held = false;
  float age_s = 0;
  float played_s = 0;  ///< Of its waveform.
  float level = 0;     ///< Its loudness at the ears, before the volumes.
  float claim = 0;     ///< To go on sounding.

  [[nodiscard]] bool counts() const { return stage == Stage::kNew || stage == Stage::kSounding; }
};

/// Shares the speakers' channels among what asks to be heard, bus by bus, and works out each gain.
/// It makes every sound as it is constructed, and allocates nothing afterwards.
class Mixer {
 public:
  /// The speakers must outlive it.
  Mixer(Speakers& speakers, const SoundLevels& levels, std::uint64_t seed);

  /// A frame is `listen`, any number of `play` and `hold`, and then `update`.
  void listen(const Ears& ears) { ears_ = ears; }
  void play(Sound sound, const Emission& emission = {});
  /// A loop sounds for as long as it is held in every frame. The key tells it from others.
  void hold(Sound sound, std::uint32_t key, const Emission& emission);
  /// `seconds` have passed since the last call.
  void update(const Volumes& volumes, float seconds);

  [[nodiscard]] bool is_unplugged() const { return is_unplugged_; }
  [[nodiscard]] std::span<const Voice> voices() const { return voices_; }
  [[nodiscard]] const SoundLevels& levels() const { return levels_; }
  [[nodiscard]] std::size_t sample_bytes() const { return sample_bytes_; }

 private:
  /// What is remembered of a waveform that the speakers hold.
  struct Loaded {
    int number = 0;
    float seconds = 0;
    Waveform figures;
  };

  [[nodiscard]] const Loaded& loaded_for(const Voice& voice) const;
  [[nodiscard]] float distance_to(const Emission& emission) const;
  [[nodiscard]] float level_of(Sound sound, const Emission& emission) const;
  [[nodiscard]] bool is_steady(const Voice& voice) const;
  [[nodiscard]] float peak_to_come(const Voice& voice) const;
  [[nodiscard]] float gain_of(const Voice& voice, const Volumes& volumes) const;
  [[nodiscard]] ChannelTone tone_of(const Voice& voice, float gain) const;
  [[nodiscard]] Voice* rival_of(Sound sound);
  Voice* admit(Sound sound, const Emission& emission);
  int next_variation(Sound sound);
  void advance(Voice& voice, float seconds);
  void keep_headroom(const Volumes& volumes, float seconds);
  void drive(int channel, const Volumes& volumes);

  Speakers& speakers_;
  SoundLevels levels_;
  std::array<std::vector<Loaded>, kSoundCount> loaded_;
  std::array<int, kSoundCount> last_variations_{};
  std::size_t sample_bytes_ = 0;
  std::vector<Voice> voices_;  ///< By channel.
  Random dice_;
  Ears ears_;
  float steady_ducking_ = 1;
  float passing_ducking_ = 1;
  bool is_unplugged_ = false;
};

}  // namespace inglewold
