#pragma once

#include "script/script.hpp"
#include "support/camp.hpp"
#include "support/scratch.hpp"

namespace inglewold {

/// A small camp that scripts play along in. They test by Lua's own assert, which throws here.
class Scripted : public testing::Test {
 protected:
  void invite(Playthrough& played, const std::vector<ScriptSource>& sources,
              ScriptMemories memories = {}) const {
    std::vector<std::unique_ptr<Playmate>> scripts(sources.size());
    std::ranges::transform(sources, scripts.begin(), [&](const ScriptSource& source) {
      return make_script(source, director, on_error);
    });
    played.invite(std::move(scripts), std::move(memories));
  }

  Playthrough& start(const std::string& source, std::uint64_t seed = 1) {
    game = std::make_unique<Playthrough>(new_camp(seed, 64), SaveHeader{{7, "Wick"}},
                                         Conduct{.threads = 1}, keeping);
    invite(*game, {{"mods/test.lua", source}});
    return *game;
  }

  /// Scripts show a number by making it the target for wood.
  [[nodiscard]] int shown() const { return game->world().villages[0].targets[good("wood").index]; }

  std::string error_of(const std::string& source, Tick ticks = 0) {
    return refusal_of([&] { start(source).run(ticks); });
  }

  Scratch scratch;
  Keeping keeping;
  OnScriptError on_error = OnScriptError::kThrow;
  std::shared_ptr<Director> director = std::make_shared<Director>();
  std::unique_ptr<Playthrough> game;
};

}  // namespace inglewold
