#pragma once

#include <optional>

#include "core/data_file.hpp"
#include "core/mod.hpp"

namespace inglewold {

inline constexpr const char* kModManifest = "mod.toml";

/// Reads a mod's manifest, and makes sure that its folder is within the limits, has no link to
/// anywhere else, and has no file of content that `base` lacks. Throws an InputError.
Mod read_mod(const std::filesystem::path& folder, const std::filesystem::path& base);

/// For a folder that read_mod refuses: the name in its manifest, or else its own.
std::string name_of_unreadable_mod(const std::filesystem::path& folder);

/// The folder of the mod that a file is part of, if it is.
std::optional<std::filesystem::path> mod_folder_of(const std::filesystem::path& file);

/// The file that a value names, from the folder of the file that it stands in. A mod's value that
/// leads out of the mod is an InputError.
std::filesystem::path path_named_by(const DataValue& value);

}  // namespace inglewold
