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

/// Every mistake in it, by file and line. `mods` are the folders of --mod, which it may build on.
std::vector<std::string> mistakes_in(const std::filesystem::path& path, DataKind kind,
                                     const std::vector<std::string>& mods);

}  // namespace inglewold
