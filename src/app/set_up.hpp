#pragma once

#include <string>
#include <vector>

#include "app/mod_choice.hpp"
#include "app/options.hpp"
#include "app/totals.hpp"
#include "game/settings.hpp"
#include "save/playthrough.hpp"
#include "script/script.hpp"

namespace inglewold {

/// On standard error, each after the name of the file that it is about.
void print_notes(const std::filesystem::path& file, const std::vector<std::string>& notes);

/// A world that is new or loaded, as the WORLD options ask for it.
struct Beginning {
  World world;
  SaveHeader header;
  std::optional<ImportScale> scale;
  std::vector<std::string>
      notes;  ///< On the heightmap or the save. They have been printed already.
  ScriptMemories memories;
  std::vector<ScriptSource> scripts;
};

/// With the mods that the options or the save name, unless it is given its content.
Beginning begin_world(const WorldOptions& options, std::shared_ptr<const Content> content = {});

struct NewGame {
  /// Its scripts run at once. With a director there is a window, where their errors are not fatal.
  NewGame(Beginning beginning, const WorldOptions& options, Keeping keeping,
          const std::shared_ptr<Director>& of_the_window = {});

  std::shared_ptr<Director> director;
  Totals at_first;
  std::optional<ImportScale> scale;
  Playthrough playthrough;
};

/// A recording, saves and rewinding, in the user's folders.
Keeping keeping_of_a_player(const Settings& settings);

}  // namespace inglewold
