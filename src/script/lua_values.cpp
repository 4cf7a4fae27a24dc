#include "script/lua_values.hpp"

#include <lua.hpp>

#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

class ArgumentReader {
 public:
  ArgumentReader(lua_State* lua, const std::string& function) : lua_(lua), function_(function) {}

  Json read(int index) {
    constexpr int kMostValues = 100;
    ++values_;
    if (values_ > kMostValues) {
      throw InputError(function_, say("its arguments hold more than {} values", kMostValues));
    }
    switch (lua_type(lua_, index)) {
      case LUA_TNIL:
        return {};
      case LUA_TBOOLEAN:
        return lua_toboolean(lua_, index) != 0;
      case LUA_TNUMBER:
        return lua_isinteger(lua_, index) != 0 ? Json(lua_tointeger(lua_, index))
                                               : Json(lua_tonumber(lua_, index));
      case LUA_TSTRING:
        return text(index);
      case LUA_TTABLE:
        return table(lua_absindex(lua_, index));
      default:
        throw InputError(function_, say("it cannot be given a {}", luaL_typename(lua_, index)));
    }
  }

 private:
  /// Enough of it to be refused as too long.
  [[nodiscard]] std::string text(int index) const {
    constexpr std::size_t kLongestBytes = 8192;
    std::size_t size = 0;
    const char* letters = lua_tolstring(lua_, index, &size);
    return {letters, std::min(size, kLongestBytes)};
  }

  Json table(int index) {
    luaL_checkstack(lua_, 3, nullptr);
    const bool is_a_list = lua_rawlen(lua_, index) > 0;
    Json json = is_a_list ? Json::array() : Json::object();
    for (lua_pushnil(lua_); lua_next(lua_, index) != 0; lua_pop(lua_, 1)) {
      const lua_Integer place = lua_isinteger(lua_, -2) != 0 ? lua_tointeger(lua_, -2) : 0;
      if (is_a_list && place >= 1 && place <= kLongestList) {
        json[place - 1] = read(-1);
      } else if (!is_a_list && lua_type(lua_, -2) == LUA_TSTRING) {
        json[text(-2)] = read(-1);
      } else {
        throw InputError(function_, tr("a table must be a short list, or have only names as keys"));
      }
    }
    return json;
  }

  static constexpr int kLongestList = 16;

  lua_State* lua_;
  const std::string& function_;
  int values_ = 0;
};

/// A table that stands alone holds arguments by name, unless it looks like the first of them.
bool is_the_first_argument(const Json& table, const Json& parameters) {
  if (table.empty() || parameters.empty() || !parameters.front().contains("properties")) {
    return false;
  }
  return table.is_array() || parameters.front().at("properties").contains(table.begin().key());
}

}  // namespace

void push_json(lua_State* lua, const Json& json) {
  luaL_checkstack(lua, 3, nullptr);
  if (json.is_object()) {
    lua_createtable(lua, 0, static_cast<int>(json.size()));
    for (const auto& entry : json.items()) {
      push_json(lua, entry.value());
      lua_setfield(lua, -2, entry.key().c_str());
    }
  } else if (json.is_array()) {
    lua_createtable(lua, static_cast<int>(json.size()), 0);
    for (const Json& item : json) {
      push_json(lua, item);
      lua_rawseti(lua, -2, static_cast<lua_Integer>(lua_rawlen(lua, -2)) + 1);
    }
  } else if (json.is_string()) {
    lua_pushstring(lua, json.get_ref<const std::string&>().c_str());
  } else if (json.is_number_integer()) {
    lua_pushinteger(lua, json.get<lua_Integer>());
  } else if (json.is_number()) {
    lua_pushnumber(lua, json.get<double>());
  } else if (json.is_boolean()) {
    lua_pushboolean(lua, json.get<bool>() ? 1 : 0);
  } else {
    lua_pushnil(lua);
  }
}

Json arguments_as_json(lua_State* lua, const std::string& function, const Json& schema) {
  ArgumentReader reader(lua, function);
  const int given = lua_gettop(lua);
  const Json& parameters = schema.at("properties");
  if (given == 1 && lua_istable(lua, 1)) {
    Json table = reader.read(1);
    return is_the_first_argument(table, parameters) ? Json{{parameters.begin().key(), table}}
                                                    : table;
  }
  if (given > std::ssize(parameters)) {
    throw InputError(function, say("it takes at most {} arguments", parameters.size()));
  }
  Json arguments = Json::object();
  auto parameter = parameters.begin();
  for (int place = 1; place <= given; ++place, ++parameter) {
    arguments[parameter.key()] = reader.read(place);
  }
  return arguments;
}

}  // namespace inglewold
