#include "script/lua_state_table.hpp"

#include <lua.hpp>

#include <bit>

#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

/// Saves hold these as numbers. A table is its keys and values, and then kEnd.
enum LuaTag : std::uint8_t {
  kTagEnd,
  kTagFalse,
  kTagTrue,
  kTagInteger,
  kTagReal,
  kTagText,
  kTagTable
};

constexpr int kDeepestTable = 32;

std::string place_of_entry(lua_State* lua, const std::string& table) {
  constexpr std::size_t kLongestKeyBytes = 40;
  if (lua_type(lua, -2) == LUA_TSTRING) {
    return table + "." +
           printable(std::string_view(lua_tostring(lua, -2)).substr(0, kLongestKeyBytes));
  }
  return fmt::format("{}[{}]", table, lua_tonumber(lua, -2));
}

void put_lua_value(lua_State* lua, int index, const std::string& place, int depth,
                   std::string& bytes);

void put_lua_table(lua_State* lua, int index, const std::string& place, int depth,
                   std::string& bytes) {
  if (depth == kDeepestTable) {
    throw InputError(place, say("it holds itself, or tables over {} deep", kDeepestTable));
  }
  luaL_checkstack(lua, 3, nullptr);
  put_number(kTagTable, bytes);
  for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1)) {
    if (lua_istable(lua, -2)) {
      throw InputError(place, tr("a key that is a table cannot be saved"));
    }
    put_lua_value(lua, -2, place, depth + 1, bytes);
    put_lua_value(lua, -1, place_of_entry(lua, place), depth + 1, bytes);
  }
  put_number(kTagEnd, bytes);
}

void put_lua_value(lua_State* lua, int index, const std::string& place, int depth,
                   std::string& bytes) {
  if (lua_isboolean(lua, index)) {
    put_number(lua_toboolean(lua, index) != 0 ? kTagTrue : kTagFalse, bytes);
  } else if (lua_isinteger(lua, index) != 0) {
    put_number(kTagInteger, bytes);
    put_number(lua_tointeger(lua, index), bytes);
  } else if (lua_type(lua, index) == LUA_TNUMBER) {
    put_number(kTagReal, bytes);
    put_number(std::bit_cast<std::int64_t>(lua_tonumber(lua, index)), bytes);
  } else if (lua_type(lua, index) == LUA_TSTRING) {
    put_number(kTagText, bytes);
    put_text({lua_tostring(lua, index), lua_rawlen(lua, index)}, bytes);
  } else if (lua_istable(lua, index)) {
    put_lua_table(lua, lua_absindex(lua, index), place, depth, bytes);
  } else {
    throw InputError(place, say("a {} cannot be saved", luaL_typename(lua, index)));
  }
  if (bytes.size() > kLargestScriptStateBytes) {
    throw InputError("state", say("it is larger than {} MiB", kLargestScriptStateBytes >> 20U));
  }
}

/// False, with nothing pushed, at the end of a table.
bool push_stored_value(lua_State* lua, ByteReader& bytes, int depth) {
  luaL_checkstack(lua, 3, nullptr);
  const std::int64_t tag = bytes.number();
  if (tag == kTagFalse || tag == kTagTrue) {
    lua_pushboolean(lua, tag == kTagTrue ? 1 : 0);
  } else if (tag == kTagInteger) {
    lua_pushinteger(lua, bytes.number());
  } else if (tag == kTagReal) {
    lua_pushnumber(lua, std::bit_cast<double>(bytes.number()));
  } else if (tag == kTagText) {
    const std::string_view text = bytes.text();
    lua_pushlstring(lua, text.data(), text.size());
  } else if (tag == kTagTable && depth < kDeepestTable) {
    lua_newtable(lua);
    while (push_stored_value(lua, bytes, depth + 1)) {
      if (!push_stored_value(lua, bytes, depth + 1)) {
        bytes.fail("a key has no value");
      }
      lua_rawset(lua, -3);
    }
  } else if (tag != kTagEnd || depth == 0) {
    bytes.fail("a script's state holds no such thing");
  }
  return tag != kTagEnd;
}

}  // namespace

void put_state_table(lua_State* lua, std::string& bytes) {
  lua_getglobal(lua, "state");
  if (!lua_istable(lua, -1)) {
    throw InputError("state", say("it must be a table, and not a {}", luaL_typename(lua, -1)));
  }
  put_lua_value(lua, -1, "state", 0, bytes);
  lua_pop(lua, 1);
}

void merge_into_state_table(lua_State* lua) {
  const int restored = lua_gettop(lua);
  lua_getglobal(lua, "state");
  if (lua_istable(lua, restored) && lua_istable(lua, -1) && lua_rawequal(lua, restored, -1) == 0) {
    for (lua_pushnil(lua); lua_next(lua, restored) != 0;) {
      lua_pushvalue(lua, -2);
      lua_insert(lua, -2);
      lua_rawset(lua, restored + 1);
    }
  }
  lua_pop(lua, 2);
}

void restore_state_table(lua_State* lua, ByteReader& bytes) {
  push_stored_value(lua, bytes, 0);
  lua_setglobal(lua, "state");
}

}  // namespace inglewold
