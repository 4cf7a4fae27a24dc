#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace inglewold {

/// Each global, with its fields if it is a table that has any.
using LuaGlobals = std::map<std::string, std::vector<std::string>, std::less<>>;

struct UnknownLuaRead {
  int line = 0;
  std::string name;   ///< Such as "pirnt" or "world.tiem".
  std::string meant;  ///< Empty if no name is like it.
};

/// The globals, and the fields of the given tables, that source reads and that nothing defines. It
/// must compile, and is not run. Scopes are not followed: a name is let pass if the source declares
/// it, assigns to it or tests whether it is there, anywhere.
std::vector<UnknownLuaRead> unknown_reads_in(std::string_view source, const LuaGlobals& globals);

}  // namespace inglewold
