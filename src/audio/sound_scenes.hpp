#pragma once

#include <string>

#include "audio/sound_levels.hpp"
#include "audio/wav_file.hpp"

namespace inglewold {

std::vector<std::string> sound_scene_names();

/// What the game's own mix makes of a staged place, left and right in turn. `scene` is a position
/// among the names.
std::vector<float> render_sound_scene(int scene, float seconds, const SoundLevels& levels,
                                      std::uint64_t seed);

}  // namespace inglewold
