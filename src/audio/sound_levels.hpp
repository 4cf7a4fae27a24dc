#pragma once

#include <filesystem>

#include "audio/sounds.hpp"

namespace inglewold {

enum class Bus : std::uint8_t { kAmbience, kWater, kFootsteps, kVillage, kMusic, kInterface };
inline constexpr std::array kBusNames{"ambience", "water", "footsteps",
                                      "village",  "music", "interface"};
inline constexpr int kBusCount = kBusNames.size();

/// What the player has chosen. Each is a percentage, and 100 leaves the game's own level.
struct Volumes {
  int master = 100;
  std::array<int, kBusCount> buses{100, 100, 100, 100, 100, 100};
  bool is_muted = false;

  [[nodiscard]] float gain_of(Bus bus) const;
};

/// One line of data/sounds.toml, which says what each figure means.
struct SoundLevel {
  Bus bus = Bus::kAmbience;
  float loudness = 0;  ///< As a gain.
  float near_m = 1;
  float reach_m = 1;
  float importance = 1;
  float reverb = 0;
  int voices = 1;

  /// It falls with the distance from `near_m` on, and has faded to nothing at `reach_m`.
  [[nodiscard]] float gain_at(float distance_m) const;
  [[nodiscard]] float treble_at(float distance_m) const;
};

struct SoundLevels {
  std::array<int, kBusCount> voices{};
  std::array<SoundLevel, kSoundCount> sounds{};

  const SoundLevel& operator[](Sound sound) const { return sounds[static_cast<int>(sound)]; }
};

SoundLevels load_sound_levels(const std::filesystem::path& path);

}  // namespace inglewold
