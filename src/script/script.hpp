#pragma once

#include <filesystem>
#include <memory>

#include "save/playthrough.hpp"
#include "script/director.hpp"

namespace inglewold {

/// A Lua file, read but not yet run.
struct ScriptSource {
  std::filesystem::path path;
  std::string text;
  std::string mod;  ///< The name of the one that it comes with, if any.
};

/// A file that cannot be read is an InputError, and so are two of one name: a save knows a script's
/// state by that.
std::vector<ScriptSource> read_scripts(const std::vector<std::string>& paths);

/// Those of the mods, in their order.
std::vector<ScriptSource> read_scripts_of(const Mods& mods);

/// Compiles it, and runs nothing. Throws an InputError.
void require_lua_syntax(const ScriptSource& source);

enum class OnScriptError : std::uint8_t {
  kThrow,          ///< An InputError, from whatever ran the tick or made the save.
  kStopTheScript,  ///< The player is told, and the game goes on.
};

/// A script, to play along in a game.
std::unique_ptr<Playmate> make_script(ScriptSource source, std::shared_ptr<Director> director,
                                      OnScriptError on_error);

}  // namespace inglewold
