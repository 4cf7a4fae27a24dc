#pragma once

#include "ui/camera_cards.hpp"
#include "ui/key_rows.hpp"

namespace inglewold {

/// What Escape opens: the pages of options, saving, this town's saves, and quitting.
class Menu {
 public:
  /// Returns whether it has taken the event, as a key to be bound.
  bool handle(Game& game, const SDL_Event& event) { return keys_.handle(game, event); }
  void show(Game& game, float seconds);
  void close() {
    saves_.reset();
    keys_.stop();
  }

 private:
  struct ListedSave {
    ShelvedSave save;
    std::optional<Texture> thumbnail;  ///< Made when its row is first seen.
  };

  void show_side(Game& game);
  void show_shelf_buttons(Game& game, const Shelf& shelf);
  void show_page(Game& game, float seconds);
  void show_options(Game& game, MenuPage page);
  void show_saves(Game& game, std::vector<ListedSave>& saves);

  std::optional<std::vector<ListedSave>> saves_;  ///< While their page is open.
  bool leaves_the_saves_ = false;
  KeyRows keys_;
  CameraCards cards_;
};

}  // namespace inglewold
