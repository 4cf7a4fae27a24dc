#pragma once

struct lua_State;

namespace inglewold {

// Lua writes a table, a function or a coroutine as its address, which differs from run to run. A
// script is shown a number instead, counted in the order that it first looks at each.

/// Puts its text in the place of an argument that would be written with its address.
void hide_lua_address(lua_State* lua, int argument);

/// Mends tostring and string.format.
void hide_lua_addresses(lua_State* lua);

}  // namespace inglewold
