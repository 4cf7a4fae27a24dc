#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace inglewold {

/// A folder laid out like data/, as its mod.toml describes it.
struct Mod {
  std::string name;  ///< What saves and other mods know it by.
  std::string label;
  std::string description;
  std::string version;
  std::string author;
  std::string licence;
  std::filesystem::path folder;    ///< Absolute, and through no link.
  std::vector<std::string> needs;  ///< Mods that load before it, and that it cannot do without.
  std::vector<std::string> after;  ///< Mods that load before it if they are on.
  std::string place_of_needs;      ///< For an error about them.
  std::vector<std::filesystem::path> scripts;
};

using Mods = std::vector<Mod>;

/// Where a game's files come from.
struct DataFolders {
  std::filesystem::path base;
  Mods mods;  ///< In the order that they load, so the last has the last word.
};

}  // namespace inglewold
