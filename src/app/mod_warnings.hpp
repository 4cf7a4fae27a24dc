#pragma once

#include <string>
#include <vector>

#include "core/mod.hpp"

namespace inglewold {

// What the game accepts, but is seldom meant. Each warning is a line that begins with its place.

/// Lua files that its manifest does not list.
std::vector<std::string> warnings_of_unlisted_scripts(const Mod& mod);

/// Names that its scripts read and nothing defines. A script that does not compile is passed over.
std::vector<std::string> warnings_of_lua_names(const Mod& mod);

/// Groups of buildings that are spelt nearly like another, and so get a shelf of their own.
std::vector<std::string> warnings_of_groups(const DataFolders& folders);

}  // namespace inglewold
