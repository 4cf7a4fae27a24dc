#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace inglewold {

enum class DataKind : std::uint8_t { kMod, kScenario, kLook, kAppearance };

/// What a folder or a TOML file is to be checked as. A mod's file that is neither a scenario nor a
/// look stands for the whole mod.
std::optional<DataKind> kind_of_data(const std::filesystem::path& path);

/// Each list is by file and line.
struct CheckFindings {
  std::vector<std::string> errors;
  std::vector<std::string> warnings;  ///< Of what the game accepts, but is seldom meant.
};

/// Every mistake in it. `mods` are the folders of --mod, which it may build on.
CheckFindings mistakes_in(const std::filesystem::path& path, DataKind kind,
                          const std::vector<std::string>& mods);

}  // namespace inglewold
