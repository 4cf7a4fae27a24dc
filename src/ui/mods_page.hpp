#pragma once

#include <map>
#include <optional>

#include "game/mod_shelf.hpp"

namespace inglewold {

/// The title's page that switches mods on and off.
class ModsPage {
 public:
  struct Click {
    bool is_closed = false;
    std::optional<std::string> scenario;  ///< A mod's, to begin a game with.
  };

  ModsPage();

  Click show();

 private:
  void show_mod(const Mod& mod, Click& click);
  void change(void (ModShelf::*how)(const std::string&), const Mod& mod);

  ModShelf shelf_;
  std::map<std::string, std::vector<std::string>> scenarios_;  ///< By mod.
  std::string refusal_;
};

}  // namespace inglewold
