#include "script/tour_script.hpp"

#include "core/files.hpp"
#include "script/fence.hpp"
#include "script/stage_call.hpp"

namespace inglewold {
namespace {

constexpr std::size_t kLargestTourScriptBytes = std::size_t{1} << 20U;

int call_the_stage(lua_State* lua) {
  auto& stage = *static_cast<TourStage*>(lua_touserdata(lua, lua_upvalueindex(1)));
  const auto& verb = *static_cast<const StageVerb*>(lua_touserdata(lua, lua_upvalueindex(2)));
  return as_lua_errors(lua, [&] {
    StageCall call(lua, verb.name);
    verb.act(call, stage);
    return call.results();
  });
}

void define_the_stage(lua_State* lua, TourStage& stage) {
  lua_newtable(lua);
  for (const std::span<const StageVerb> verbs : {stage_directions(), stage_properties()}) {
    for (const StageVerb& verb : verbs) {
      lua_pushlightuserdata(lua, &stage);
      lua_pushlightuserdata(lua, const_cast<StageVerb*>(&verb));
      lua_pushcclosure(lua, call_the_stage, 2);
      lua_setfield(lua, -2, verb.name);
    }
  }
  lua_pushnumber(lua, stage.facts.scale);
  lua_setfield(lua, -2, "scale");
  lua_pushinteger(lua, stage.facts.light_budget);
  lua_setfield(lua, -2, "light_budget");
  lua_setglobal(lua, "stage");
}

/// Under its own name, so that an error in it is not blamed on the scene's lines.
void run_the_common_file(lua_State* lua, const std::filesystem::path& path,
                         const std::string& source) {
  load_lua_text(lua, source, "=" + path.filename().string());
  lua_call(lua, 0, 0);
}

}  // namespace

TourScript::TourScript(const std::filesystem::path& common, const std::filesystem::path& file,
                       const TourFacts& facts, const WorldView& view)
    : stage_{facts, &view}, sandbox_(file, Random::stream(0, "tour")) {
  const std::string shared = read_text_file(common, kLargestTourScriptBytes);
  const std::string own = read_text_file(file, kLargestTourScriptBytes);
  sandbox_.take_turn([&](lua_State* lua) {
    define_the_stage(lua, stage_);
    run_the_common_file(lua, common, shared);
    sandbox_.run_source(lua, own);
  });
}

void TourScript::direct(const WorldView& view, float share) {
  stage_.view = &view;
  sandbox_.take_turn([&](lua_State* lua) {
    if (lua_getfield(lua, LUA_REGISTRYINDEX, kEachFrameKey) == LUA_TFUNCTION) {
      lua_pushnumber(lua, share);
      lua_pushnumber(lua, stage_.cues.pageant.seconds);
      lua_call(lua, 2, 0);
    }
  });
}

}  // namespace inglewold
