#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "audio/track.hpp"

namespace inglewold {

enum class Sound : std::uint8_t {
  kRoar,
  kRustle,
  kRain,
  kCrickets,
  kBrook,
  kFalls,
  kWarbler,
  kChickadee,
  kFinch,
  kThrush,
  kWoodpecker,
  kOwl,
  kStepGrass,
  kStepLeaves,
  kStepMoss,
  kStepRock,
  kStepDirt,
  kStepGravel,
  kStepMud,
  kStepWater,
  kStepWood,
  kStepSnow,
  kAxe,
  kPick,
  kHoe,
  kSwish,
  kSaw,
  kHammer,
  kAnvil,
  kThud,
  kTreeCreak,
  kTreeCrash,
  kMill,
  kSail,
  kFire,
  kMugs,
  kChatter,
  kLaugh,
  kBleat,
  kHowl,
  kSnarl,
  kPluck,
  kFlute,
  kClick,
  kChime
};
inline constexpr int kSoundCount = static_cast<int>(Sound::kChime) + 1;

inline constexpr std::array kSongbirds{Sound::kWarbler, Sound::kChickadee, Sound::kFinch,
                                       Sound::kThrush, Sound::kWoodpecker};
/// A bird's first variations are its songs, and the rest its calls.
inline constexpr int kSongs = 4;
inline constexpr int kCalls = 2;

inline constexpr int kStepSurfaces =
    static_cast<int>(Sound::kStepSnow) - static_cast<int>(Sound::kStepGrass) + 1;
constexpr Sound step_on_surface(int surface) {
  return static_cast<Sound>(static_cast<int>(Sound::kStepGrass) + surface);
}

/// An instrument's variations are its Cs, from this MIDI note up.
inline constexpr int kLowestPluck = 48;
inline constexpr int kLowestFlute = 72;
inline float hz_of_note(int note) {
  return 440 * std::exp2(static_cast<float>(note - 69) / 12);
}
/// A note begins with this much silence. By skipping a part of it, one can start between frames.
inline constexpr float kLeadInS = 0.33F;

/// As data/sounds.toml has it.
const char* name_of(Sound sound);
int variations_of(Sound sound);

/// A sound as it is kept: mono, and with its peak at full scale.
struct Waveform {
  static constexpr float kSliceS = 0.05F;

  std::vector<std::int16_t> frames;
  bool loops = false;
  float loudness = 0;  ///< The root mean square of a loop, or of any other's loudest slice.
  /// For each slice, the highest peak in it or after it.
  std::vector<float> peaks_to_come;
};

inline constexpr std::uint64_t kSeedOfTheSounds = 1;

/// The same for the same seed.
Waveform make_waveform(Sound sound, int variation, std::uint64_t seed);

}  // namespace inglewold
