#include "script/script.hpp"

#include <lua.hpp>

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "script/listeners.hpp"
#include "script/lua_state_table.hpp"
#include "script/lua_verbs.hpp"
#include "script/sandbox.hpp"

namespace inglewold {
namespace {

/// One run of a script's file, from the start of a game or from a load.
struct ScriptRun {
  ScriptRun(const std::filesystem::path& path, Playthrough& playthrough, Director& director)
      : verbs(*playthrough.world().content),
        reach{verbs, playthrough, director},
        listeners(playthrough.world()),
        // The weather's dice are never drawn from, so they stand for the world's seed.
        sandbox(path, Random::stream(playthrough.world().dice.weather.state, "script")) {}

  Verbs verbs;
  Reach reach;
  Listeners listeners;
  Sandbox sandbox;
};

class LuaScript : public Playmate {
 public:
  LuaScript(ScriptSource source, std::shared_ptr<Director> director, OnScriptError on_error)
      : source_(std::move(source)), director_(std::move(director)), on_error_(on_error) {}

  [[nodiscard]] std::string name() const override { return source_.mod / source_.path.filename(); }

  void begin(Playthrough& playthrough, const std::string* memory) override {
    if (std::exchange(playthrough_, &playthrough) != nullptr) {
      let_go();
    }
    run_ = std::make_unique<ScriptRun>(source_.path, playthrough, *director_);
    in_a_turn([&](lua_State* lua) {
      define_verbs(lua, run_->reach);
      run_->listeners.define_globals(lua);
      if (memory == nullptr) {
        start(lua);
      } else {
        resume(lua, *memory);
      }
    });
  }

  void follow_tick() override {
    if (run_ && run_->listeners.look()) {
      in_a_turn([this](lua_State* lua) { run_->listeners.call_for_the_tick(lua); });
    }
  }

  std::optional<std::string> memory() override {
    std::string bytes;
    if (run_) {
      put_number(static_cast<std::int64_t>(run_->sandbox.dice().state), bytes);
      in_a_turn([&](lua_State* lua) { put_state_table(lua, bytes); });
    }
    return run_ ? std::optional(std::move(bytes)) : std::nullopt;
  }

 private:
  void start(lua_State* lua) {
    lua_newtable(lua);
    lua_setglobal(lua, "state");
    run_->sandbox.run_source(lua, source_.text);
    run_->listeners.call_for_the_start(lua);
  }

  /// The file draws the numbers that it drew at the start, and handlers go on where they were.
  void resume(lua_State* lua, const std::string& memory) {
    ByteReader bytes(memory);
    const Random dice{static_cast<std::uint64_t>(bytes.number())};
    restore_state_table(lua, bytes);
    lua_getglobal(lua, "state");
    run_->sandbox.run_source(lua, source_.text);
    merge_into_state_table(lua);
    run_->sandbox.dice() = dice;
  }

  /// Or the player would be left with a picture that nothing will ever release.
  void let_go() {
    director_->post(ReleaseCamera{});
    director_->post(ReleaseLight{});
  }

  template <class Work>
  void in_a_turn(Work work) {
    try {
      run_->sandbox.take_turn(work);
    } catch (const InputError& error) {
      run_.reset();
      let_go();
      if (on_error_ == OnScriptError::kThrow) {
        throw;
      }
      const std::string words = say("A script has stopped. {}", error.what());
      fmt::print(stderr, "{}\n", words);
      playthrough_->tell({Tiding::Kind::kTrouble, playthrough_->world().tick, words});
    }
  }

  ScriptSource source_;
  std::shared_ptr<Director> director_;
  OnScriptError on_error_;
  Playthrough* playthrough_ = nullptr;
  std::unique_ptr<ScriptRun> run_;  ///< Null once it has failed.
};

}  // namespace

std::vector<ScriptSource> read_scripts(const std::vector<std::string>& paths) {
  constexpr std::size_t kLargestScriptBytes = std::size_t{1} << 20U;
  constexpr std::size_t kMostScripts = 16;
  if (paths.size() > kMostScripts) {
    throw InputError("--script", say("a game takes at most {} scripts", kMostScripts));
  }
  std::vector<ScriptSource> sources;
  for (const std::filesystem::path path : paths) {
    if (std::ranges::any_of(sources, [&](const ScriptSource& earlier) {
          return earlier.path.filename() == path.filename();
        })) {
      throw InputError(path, tr("another script has the same name, and saves know them by that"));
    }
    sources.push_back({path, read_text_file(path, kLargestScriptBytes)});
  }
  return sources;
}

std::vector<ScriptSource> read_scripts_of(const Mods& mods) {
  std::vector<ScriptSource> sources;
  for (const Mod& mod : mods) {
    for (ScriptSource& source : read_scripts({mod.scripts.begin(), mod.scripts.end()})) {
      sources.emplace_back(std::move(source)).mod = mod.name;
    }
  }
  return sources;
}

void require_lua_syntax(const ScriptSource& source) {
  const std::unique_ptr<lua_State, void (*)(lua_State*)> lua(luaL_newstate(), lua_close);
  const std::string text = source.text.starts_with("#!") ? "--" + source.text : source.text;
  // In a chunk with no name, a message begins with ":line: ".
  if (luaL_loadbufferx(lua.get(), text.data(), text.size(), "=", "t") != LUA_OK) {
    std::string message = printable(lua_tostring(lua.get(), -1));
    if (message.ends_with("near '!'")) {
      message += fmt::format("; {}", tr(R"(in Lua, write "~=" for "!=" and "not" for "!")"));
    } else if (message.ends_with("symbol near '//'") || message.ends_with("symbol near '#'")) {
      message += fmt::format("; {}", tr("in Lua, a comment begins with --"));
    } else if (message.ends_with("error near '+'") || message.ends_with("error near '-'")) {
      message += fmt::format("; {}", tr(R"(in Lua, write "n = n + 1" for "n += 1")"));
    }
    const std::size_t gap = message.starts_with(':') ? message.find(": ") : 0;
    throw InputError(source.path.string() + message.substr(0, gap),
                     message.substr(gap > 0 ? gap + 2 : 0));
  }
}

std::unique_ptr<Playmate> make_script(ScriptSource source, std::shared_ptr<Director> director,
                                      OnScriptError on_error) {
  return std::make_unique<LuaScript>(std::move(source), std::move(director), on_error);
}

}  // namespace inglewold
