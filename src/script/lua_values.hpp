#pragma once

#include "script/json_form.hpp"

struct lua_State;

namespace inglewold {

// These are for use within a Sandbox's turn.

void push_json(lua_State* lua, const Json& json);

/// The arguments of the running C function, by name: from one table, or else from their places in
/// the order of a schema.
Json arguments_as_json(lua_State* lua, const std::string& function, const Json& schema);

}  // namespace inglewold
