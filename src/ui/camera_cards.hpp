#pragma once

#include "game/game.hpp"
#include "render/gl_objects.hpp"

namespace inglewold {

/// The top of the menu's Cameras page. Choosing a camera closes the menu.
class CameraCards {
 public:
  void show(Game& game);

 private:
  void load_pictures(Game& game);

  std::vector<std::optional<Texture>> pictures_;  ///< Read when the page is first seen.
};

/// As on its card; one with no card goes by its name.
std::string_view label_of_view(std::string_view name);

}  // namespace inglewold
