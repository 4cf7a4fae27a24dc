#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "audio/sound_levels.hpp"
#include "game/key_bindings.hpp"

namespace inglewold {

enum class MenuPage : std::uint8_t { kGraphics, kAudio, kControls, kGame, kCameras };
inline constexpr std::array kMenuPageNames{"graphics", "audio", "controls", "game", "cameras"};

/// What the player has chosen. Each value is described by a row of all_options(), and a choice is
/// its place in that row's list.
struct Settings {
  static constexpr int kAuto = 0;  ///< As the look or the quality has it.
  static constexpr int kOff = 1;
  static constexpr int kOn = 2;
  static constexpr int kCustom = -1;  ///< A look or a quality that only a flag names.
  static constexpr int kOfAMod = -2;  ///< A look that goes by its name, as mods come and go.

  int quality = kAuto;
  int look = 0;
  std::string look_of_a_mod;  ///< It counts only while `look` is kOfAMod.
  int window_mode = 0;
  bool vsync = true;
  int frame_cap = 0;
  int render_scale_percent = kAuto;
  int upscaling = kAuto;
  int antialiasing = kAuto;
  int fov_degrees = 42;       ///< From top to bottom.
  int walk_fov_degrees = 90;  ///< From side to side.
  int shadows = kAuto;
  int soft_shadows = kAuto;
  int contact_shadows = kAuto;
  int occlusion = kAuto;
  int haze_percent = 100;
  int mist = kAuto;
  int volumetric_fog = kAuto;
  int shafts = kAuto;
  int wind_percent = 100;
  int sun_height_percent = 100;
  int sun_turn_degrees = 0;
  int tone_map = kAuto;
  int exposure_percent = 100;
  int glow_percent = 100;
  bool grade = true;
  int saturation_percent = 100;
  int vignette = kAuto;
  int grain = kAuto;
  int aberration = kAuto;
  int cover_density_percent = 100;
  int cover_distance_percent = 100;
  std::vector<std::string> quality_changes;  ///< From --set, for whichever quality is chosen.

  Volumes volumes;

  int look_speed_percent = 100;
  int pointer_speed_percent = 100;
  bool inverts_look = false;
  bool toggles_sprint = false;
  bool toggles_crouch = false;
  bool head_bobs = true;
  Bindings keys;

  int language = 0;
  int interface_percent = 100;
  bool reduces_motion = false;
  bool hurries_nights = true;
  int autosave_seconds = 180;  ///< 0 for none, not even on quitting.
  int autosaves_kept = 3;
  int rewind_memory_mib = 256;
  int rewind_disk_mib = 1024;

  /// Takes what it can from a file, which need not exist, and sets aside one that is garbled.
  /// Settings never stop the game from starting, so it returns what the player should be told.
  std::vector<std::string> read(const std::filesystem::path& path);

  /// Takes "KEY=VALUE" from a flag. A mistake is an InputError.
  void set(const std::string& flag, const std::string& assignment);
};

/// 1 for 100.
inline float factor_of_percent(int percent) {
  return static_cast<float>(percent) / 100;
}

}  // namespace inglewold
