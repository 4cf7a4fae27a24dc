#include "script/lua_addresses.hpp"

#include <fmt/core.h>
#include <lua.hpp>

#include <string>

namespace inglewold {
namespace {

/// Pushes the registry's table from each value to its number. Under 0 it has the last one given.
void push_lua_serials(lua_State* lua) {
  if (luaL_getsubtable(lua, LUA_REGISTRYINDEX, "inglewold.serials") == 0) {
    lua_newtable(lua);
    lua_pushstring(lua, "k");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
  }
}

std::string lua_serial_of(lua_State* lua, int argument) {
  if (lua_topointer(lua, argument) == nullptr) {
    return "(null)";
  }
  push_lua_serials(lua);
  lua_pushvalue(lua, argument);
  if (lua_rawget(lua, -2) == LUA_TNIL) {
    lua_rawgeti(lua, -2, 0);
    const lua_Integer next = lua_tointeger(lua, -1) + 1;
    lua_pop(lua, 2);
    lua_pushinteger(lua, next);
    lua_rawseti(lua, -2, 0);
    lua_pushvalue(lua, argument);
    lua_pushinteger(lua, next);
    lua_rawset(lua, -3);
    lua_pushinteger(lua, next);
  }
  const lua_Integer serial = lua_tointeger(lua, -1);
  lua_pop(lua, 2);
  return fmt::format("0x{:08x}", serial);
}

void replace_lua_argument(lua_State* lua, int argument, const std::string& text) {
  lua_pushlstring(lua, text.data(), text.size());
  lua_replace(lua, argument);
}

int tostring_without_addresses(lua_State* lua) {
  luaL_checkany(lua, 1);
  hide_lua_address(lua, 1);
  luaL_tolstring(lua, 1, nullptr);
  return 1;
}

/// The original, which is its upvalue, runs in this very frame, so that its errors keep their name.
int format_without_addresses(lua_State* lua) {
  std::size_t size = 0;
  const char* letters = luaL_checklstring(lua, 1, &size);
  std::string format(letters, size);
  int argument = 1;
  for (std::size_t at = format.find('%'); at < size; at = format.find('%', at + 1)) {
    at = format.find_first_not_of("-+ #.0123456789", at + 1);
    if (at >= size || (format[at] != '%' && ++argument > lua_gettop(lua))) {
      break;
    }
    if (format[at] == 'p') {
      format[at] = 's';
      replace_lua_argument(lua, argument, lua_serial_of(lua, argument));
    } else if (format[at] == 's') {
      hide_lua_address(lua, argument);
    }
  }
  replace_lua_argument(lua, 1, format);
  return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

}  // namespace

void hide_lua_address(lua_State* lua, int argument) {
  if (lua_type(lua, argument) == LUA_TSTRING || lua_topointer(lua, argument) == nullptr) {
    return;
  }
  const int top = lua_gettop(lua);
  if (luaL_getmetafield(lua, argument, "__tostring") != LUA_TNIL) {
    // Called now, since one __tostring could take away a later argument's.
    luaL_tolstring(lua, argument, nullptr);
    lua_replace(lua, argument);
  } else {
    const bool is_named = luaL_getmetafield(lua, argument, "__name") == LUA_TSTRING;
    const std::string kind = is_named ? lua_tostring(lua, -1) : luaL_typename(lua, argument);
    replace_lua_argument(lua, argument, kind + ": " + lua_serial_of(lua, argument));
  }
  lua_settop(lua, top);
}

void hide_lua_addresses(lua_State* lua) {
  lua_register(lua, "tostring", tostring_without_addresses);
  lua_getglobal(lua, LUA_STRLIBNAME);
  lua_getfield(lua, -1, "format");
  lua_pushcclosure(lua, format_without_addresses, 1);
  lua_setfield(lua, -2, "format");
  lua_pop(lua, 1);
}

}  // namespace inglewold
