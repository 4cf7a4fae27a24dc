#pragma once

#include "game/game.hpp"
#include "render/gl_objects.hpp"

namespace inglewold {

/// What Escape opens: the controls, saving, and this town's saves.
class Menu {
 public:
  void show(Game& game);
  /// So that it next opens at its first page.
  void close() {
    saves_.reset();
    page_ = nullptr;
  }

 private:
  struct ListedSave {
    ShelvedSave save;
    std::optional<Texture> thumbnail;  ///< Made when its row is first seen.
  };

  void show_first_page(Game& game);
  void show_saves(Game& game, std::vector<ListedSave>& saves);
  static bool show_save(ListedSave& listed);

  std::optional<std::vector<ListedSave>> saves_;  ///< While their page is open.
  bool (*page_)(Game&) = nullptr;                 ///< Any other that is open.
  bool leaves_the_saves_ = false;
};

}  // namespace inglewold
