#pragma once

#include "script/director.hpp"
#include "script/verbs.hpp"

struct lua_State;

namespace inglewold {

/// What a script's calls reach.
struct Reach {
  const Verbs& verbs;
  Playthrough& playthrough;
  Director& director;
};

/// Defines the tables world, command, can, camera, light, benchmark and game. `reach` must outlive
/// the Lua state.
void define_verbs(lua_State* lua, Reach& reach);

}  // namespace inglewold
