#pragma once

#include <map>

#include "core/files.hpp"
#include "support/scratch.hpp"

namespace inglewold {

/// Writes mods/NAME, with more lines for its manifest and other files by their paths.
inline std::filesystem::path install_mod(const Scratch& home, const std::string& name,
                                         const std::string& manifest,
                                         const std::map<std::string, std::string>& files = {}) {
  std::filesystem::path folder = home / "mods" / name;
  write_file_in_folder(folder / "mod.toml", "name = '" + name + "'\n" + manifest);
  for (const auto& [path, text] : files) {
    write_file_in_folder(folder / path, text);
  }
  return folder;
}

}  // namespace inglewold
