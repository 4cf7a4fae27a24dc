#pragma once

#include "script/lua_reads.hpp"

namespace inglewold {

/// What a script finds defined. It needs no game, being read from the fenced libraries and the
/// annotations of data/scripts/types.
LuaGlobals globals_of_a_script();

}  // namespace inglewold
