#pragma once

#include <string_view>

#include "core/data_file.hpp"
#include "core/mod.hpp"

namespace inglewold {

/// For a path within any of the folders, all that they have under that name, the last mod's first.
/// Any other path, or one that none of them has, stands alone.
std::vector<std::filesystem::path> layers_of(const std::filesystem::path& path,
                                             const DataFolders& folders);

/// A TOML file, with each mod's file of the same name laid over it.
DataValue read_layered(const std::filesystem::path& path, const DataFolders& folders);

/// The names, in order, of the TOML files in all the layers of a folder.
std::vector<std::string> toml_names_in(const std::filesystem::path& folder,
                                       const DataFolders& folders);

/// Makes these the mods of all that is seen, heard and read. The simulation never asks for them: it
/// goes by its Content.
void use_mods(Mods mods);

/// The game's own data, and the mods last given to use_mods.
DataFolders folders_in_use();

}  // namespace inglewold
