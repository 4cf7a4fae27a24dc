#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "audio/sound_levels.hpp"

namespace inglewold {

/// What the player has chosen in settings.toml.
struct Settings {
  int rewind_memory_mib = 256;
  int rewind_disk_mib = 1024;
  int autosave_seconds = 180;  ///< 0 for none, not even on quitting.
  int autosaves_kept = 3;

  static constexpr int kNarrowestFov = 60;
  static constexpr int kWidestFov = 110;
  int walk_fov_degrees = 90;  ///< From side to side.
  bool inverts_look = false;
  bool toggles_sprint = false;
  bool toggles_crouch = false;
  bool head_bobs = true;

  Volumes volumes;

  /// Takes what it can from a file, which need not exist. Settings never stop the game from
  /// starting, so it returns what was wrong.
  std::vector<std::string> read(const std::filesystem::path& path);

  /// Takes "KEY=VALUE" from a flag. A mistake is an InputError.
  void set(const std::string& flag, const std::string& assignment);
};

}  // namespace inglewold
