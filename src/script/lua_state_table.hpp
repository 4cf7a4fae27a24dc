#pragma once

#include <string>

#include "save/bytes.hpp"

struct lua_State;

namespace inglewold {

// A script's global `state` as bytes. These are for use within a Sandbox's turn.

inline constexpr std::size_t kLargestScriptStateBytes = std::size_t{1} << 20U;

/// What cannot be saved is an InputError that says where in the table it is.
void put_state_table(lua_State* lua, std::string& bytes);

/// Throws Damage.
void restore_state_table(lua_State* lua, ByteReader& bytes);

/// Pops the table that was restored. If the file has since made a new `state` of its first values,
/// what was saved overwrites those.
void merge_into_state_table(lua_State* lua);

}  // namespace inglewold
