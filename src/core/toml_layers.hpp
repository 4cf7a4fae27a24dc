#pragma once

#include <toml++/toml.h>

#include <filesystem>
#include <string>
#include <vector>

namespace inglewold {

// For data_file.cpp alone: toml++ is slow to compile.

inline constexpr const char* kChangesFlag = "--set";

/// The table that DataValue::read describes. Each value remembers the file that gave it, and each
/// key the first file that had it.
toml::table read_toml_layers(const std::vector<std::filesystem::path>& paths,
                             const std::vector<std::string>& changes);

/// "file:line", or the flag for what came from no file.
std::string place_of_toml(const toml::source_region& source);

}  // namespace inglewold
