#include "audio/sound_levels.hpp"

#include <glm/common.hpp>

#include "core/data_folders.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

constexpr int kMostVoicesOnABus = 24;

SoundLevel read_sound_level(const DataValue& line, Bus bus) {
  constexpr float kFarthestM = 1000;
  line.allow_keys({"db", "near_m", "reach_m", "importance", "reverb", "voices"});
  const auto number_or = [&](const char* key, float fallback, float low, float high) {
    const std::optional<DataValue> value = line.find(key);
    return value ? value->number(low, high) : fallback;
  };
  const float near_m = number_or("near_m", 2, 0.1F, kFarthestM / 2);
  return {bus,
          std::pow(10.0F, line["db"].number(-90, 0) / 20),
          near_m,
          number_or("reach_m", std::min(kFarthestM, 20 * near_m), near_m, kFarthestM),
          number_or("importance", 1, 0.01F, 1000),
          number_or("reverb", 0, 0, 1),
          line.integer_or("voices", kMostVoicesOnABus, 1, kMostVoicesOnABus)};
}

}  // namespace

/// Squared, so that a slider's half-way mark sounds about half as loud.
float Volumes::gain_of(Bus bus) const {
  const float share = static_cast<float>(master * buses[static_cast<int>(bus)]) / (100 * 100);
  return is_muted ? 0 : share * share;
}

float SoundLevel::gain_at(float distance_m) const {
  constexpr float kFadesOverShare = 0.2F;
  return near_m / std::max(near_m, distance_m) *
         glm::smoothstep(0.0F, kFadesOverShare * reach_m, reach_m - distance_m);
}

float SoundLevel::treble_at(float distance_m) const {
  constexpr float kOctavesLostAtItsReach = 3.5F;
  return std::exp2(-kOctavesLostAtItsReach *
                   glm::clamp((distance_m - near_m) / reach_m, 0.0F, 1.0F));
}

SoundLevels load_sound_levels(const std::filesystem::path& path) {
  const std::vector<std::string> bus_names(kBusNames.begin(), kBusNames.end());
  std::vector<std::string> names(kSoundCount);
  for (int sound = 0; sound < kSoundCount; ++sound) {
    names[sound] = name_of(static_cast<Sound>(sound));
  }
  const DataValue file = read_layered(path, folders_in_use());
  SoundLevels levels;
  for (const DataValue& table : file.entries(2 * kBusCount)) {
    const int bus = table.key_choice(tr("bus"), bus_names);
    levels.voices[bus] = table["voices"].integer(1, kMostVoicesOnABus);
    for (const DataValue& line : table.entries(2 * kSoundCount)) {
      if (line.key() != "voices") {
        SoundLevel& level = levels.sounds[line.key_choice(tr("sound"), names)];
        if (level.loudness > 0) {
          line.conflicts(say("the sound \"{}\" is on another bus already", line.key()));
        }
        level = read_sound_level(line, static_cast<Bus>(bus));
      }
    }
  }
  for (int sound = 0; sound < kSoundCount; ++sound) {
    if (levels.sounds[sound].loudness == 0) {
      file.conflicts(say("no bus has the sound \"{}\"", names[sound]));
    }
  }
  return levels;
}

}  // namespace inglewold
