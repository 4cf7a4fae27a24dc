#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace inglewold {

struct KeptSetting {
  std::string name;   ///< Such as "walk.head_bob".
  std::string value;  ///< As TOML. With none, the setting is taken out.
};

/// Writes some settings into a settings file, and leaves the rest of that as it is. If the file
/// cannot be written, or would not then be sound, it throws an InputError and changes nothing.
void keep_settings_in(const std::filesystem::path& path, const std::vector<KeptSetting>& settings);

}  // namespace inglewold
