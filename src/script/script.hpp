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
};

/// A file that cannot be read is an InputError, and so are two of one name: a save knows a script's
/// state by that.
std::vector<ScriptSource> read_scripts(const std::vector<std::string>& paths);

enum class OnScriptError : std::uint8_t {
  kThrow,          ///< An InputError, from whatever ran the tick or made the save.
  kStopTheScript,  ///< The player is told, and the game goes on.
};

/// A script, to play along in a game.
std::unique_ptr<Playmate> make_script(ScriptSource source, std::shared_ptr<Director> director,
                                      OnScriptError on_error);

}  // namespace inglewold
