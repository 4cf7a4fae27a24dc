#include "script/lua_verbs.hpp"

#include "script/fence.hpp"
#include "script/lua_values.hpp"
#include "script/sandbox.hpp"

namespace inglewold {
namespace {

/// About what a call costs, whose work Lua cannot see.
constexpr int kInstructionsPerVerb = 200;

Reach& reach_of(lua_State* lua) {
  return *static_cast<Reach*>(lua_touserdata(lua, lua_upvalueindex(1)));
}

/// Calls act(verb's meaning, arguments) for the verb that the running function stands for.
template <class Meaning, class Act>
int with_arguments(lua_State* lua, const std::vector<Verb<Meaning>>& verbs, Act act) {
  Sandbox::of(lua).charge(lua, kInstructionsPerVerb);
  return as_lua_errors(lua, [&] {
    const Verb<Meaning>& verb = verbs[lua_tointeger(lua, lua_upvalueindex(2))];
    const Json arguments = arguments_as_json(lua, verb.name, verb.arguments);
    return act(verb.meaning, {arguments, verb.name, *reach_of(lua).playthrough.world().content});
  });
}

int call_query(lua_State* lua) {
  const Reach& reach = reach_of(lua);
  return with_arguments(lua, reach.verbs.queries, [&](auto ask, const JsonReader& arguments) {
    push_json(lua, ask(reach.playthrough.world(), arguments));
    return 1;
  });
}

template <bool kOnlyTry>
int call_command(lua_State* lua) {
  const Reach& reach = reach_of(lua);
  return with_arguments(lua, reach.verbs.commands, [&](auto read, const JsonReader& arguments) {
    const CommandAnswer answer = give_command(reach.playthrough, read(arguments), kOnlyTry);
    lua_pushboolean(lua, answer.accepted ? 1 : 0);
    push_json(lua, json_of(answer, arguments.content));
    return 2;
  });
}

int call_direction(lua_State* lua) {
  const Reach& reach = reach_of(lua);
  return with_arguments(lua, reach.verbs.directions, [&](auto read, const JsonReader& arguments) {
    Direction direction = read(arguments);
    check_direction(direction, reach.playthrough.world().land);
    reach.director.post(std::move(direction));
    return 0;
  });
}

int call_is_armed(lua_State* lua) {
  lua_pushboolean(lua, reach_of(lua).director.is_recorded() ? 1 : 0);
  return 1;
}

/// `path` is such as "camera.move".
void define_function(lua_State* lua, const std::string& path, lua_CFunction function, Reach& reach,
                     int verb) {
  const std::size_t dot = path.find('.');
  lua_pushglobaltable(lua);
  luaL_getsubtable(lua, -1, path.substr(0, dot).c_str());
  lua_pushlightuserdata(lua, &reach);
  lua_pushinteger(lua, verb);
  lua_pushcclosure(lua, function, 2);
  lua_setfield(lua, -2, path.substr(dot + 1).c_str());
  lua_pop(lua, 2);
}

}  // namespace

void define_verbs(lua_State* lua, Reach& reach) {
  const auto define_each = [&](const char* prefix, const auto& verbs, lua_CFunction function) {
    for (int place = 0; const auto& verb : verbs) {
      define_function(lua, prefix + verb.name, function, reach, place++);
    }
  };
  define_each("world.", reach.verbs.queries, call_query);
  define_each("command.", reach.verbs.commands, call_command<false>);
  define_each("can.", reach.verbs.commands, call_command<true>);
  define_each("", reach.verbs.directions, call_direction);
  define_function(lua, "benchmark.isArmed", call_is_armed, reach, 0);
}

}  // namespace inglewold
