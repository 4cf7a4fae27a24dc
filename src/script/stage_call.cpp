#include "script/stage_call.hpp"

#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {

int StageCall::fetch(const char* name) {
  if (is_by_keys_) {
    return lua_getfield(lua_, 1, name);
  }
  if (++read_ > given_) {
    lua_pushnil(lua_);
  } else {
    lua_pushvalue(lua_, read_);
  }
  return lua_type(lua_, -1);
}

float StageCall::take_number(const char* name, StageRange range) {
  const double value = lua_tonumber(lua_, -1);
  if (lua_type(lua_, -1) != LUA_TNUMBER || std::isnan(value) || value < range.low ||
      value > range.high) {
    fail(say("\"{}\" must be a number from {:g} to {:g}", name, range.low, range.high));
  }
  lua_pop(lua_, 1);
  return static_cast<float>(value);
}

float StageCall::number(const char* name, StageRange range) {
  fetch(name);
  return take_number(name, range);
}

float StageCall::number_or(const char* name, float fallback, StageRange range) {
  if (fetch(name) != LUA_TNIL) {
    return take_number(name, range);
  }
  lua_pop(lua_, 1);
  return fallback;
}

int StageCall::whole_or(const char* name, int fallback, int low, int high) {
  return static_cast<int>(number_or(name, static_cast<float>(fallback),
                                    {static_cast<float>(low), static_cast<float>(high)}));
}

std::string_view StageCall::text(const char* name) {
  if (fetch(name) != LUA_TSTRING) {
    fail(say("\"{}\" must be text", name));
  }
  return lua_tostring(lua_, -1);  // It is left on the stack, which keeps it alive.
}

glm::vec3 StageCall::triple(const char* name, const std::optional<glm::vec3>& fallback) {
  const int type = fetch(name);
  glm::vec3 numbers = fallback.value_or(glm::vec3(0));
  if (type == LUA_TTABLE && lua_rawlen(lua_, -1) == 3) {
    for (int part = 0; part < 3; ++part) {
      lua_rawgeti(lua_, -1, part + 1);
      numbers[part] = take_number(name, kAnyStageNumber);
    }
  } else if (type != LUA_TNIL || !fallback) {
    fail(say("\"{}\" must be a list of three numbers", name));
  }
  lua_pop(lua_, 1);
  return numbers;
}

void StageCall::keep_function(const char* registry_key) {
  if (fetch(registry_key) != LUA_TFUNCTION) {
    fail(tr("it takes a function"));
  }
  lua_setfield(lua_, LUA_REGISTRYINDEX, registry_key);
}

void StageCall::by_keys(std::initializer_list<std::string_view> keys) {
  if (given_ != 1 || lua_type(lua_, 1) != LUA_TTABLE) {
    fail(tr("it takes one table"));
  }
  is_by_keys_ = true;
  for (lua_pushnil(lua_); lua_next(lua_, 1) != 0; lua_pop(lua_, 1)) {
    const std::string_view key =
        lua_type(lua_, -2) == LUA_TSTRING ? lua_tostring(lua_, -2) : luaL_typename(lua_, -2);
    if (std::ranges::find(keys, key) == keys.end()) {
      refuse_name(tr("key"), key, {keys.begin(), keys.end()});
    }
  }
}

void StageCall::give(std::initializer_list<float> numbers) {
  for (const float number : numbers) {
    lua_pushnumber(lua_, number);
    ++results_;
  }
}

void StageCall::give_text(const char* words) {
  luaL_checkstack(lua_, 1, nullptr);
  lua_pushstring(lua_, words);
  ++results_;
}

void StageCall::fail(const std::string& cause) const {
  throw InputError(fmt::format("stage.{}", verb_), cause);
}

void StageCall::refuse_name(const char* what, std::string_view given,
                            const std::vector<std::string>& known) const {
  fail(unknown_name(what, given, known));
}

}  // namespace inglewold
